"""A stand-in for a person: a club player who sometimes strays."""

from random import Random
from typing import Final

from coinche.bidding import BID_VALUES, BIDS, PASS, Call, bid
from coinche.bots.choice import Bot, Choice
from coinche.cards import SUITS, of_suit
from coinche.seats import partner_of
from coinche.view import View

NOISY_BASE: Final = "classique-2"
"""An id and not a level, so that figures stay comparable when the level moves on."""

_STRAY_RATE: Final = 0.15
_HIGHEST_WHIM: Final = 120


def noisy_choice(bot: Bot, view: View) -> Choice:
    chance = _chance_of(view)
    if len(view.legal) == 1 or chance.random() >= _STRAY_RATE:
        return bot(view)
    if view.auction.turn is None:
        return Choice(move=chance.choice(view.legal), principle="strays")
    meant = bot(view)
    strays = stray_calls(view, meant.move)
    return Choice(move=chance.choice(strays), principle="strays") if strays else meant


def stray_calls(view: View, meant: Call) -> list[Call]:
    """The legal calls that a person might make in place of this one."""
    if meant == PASS:
        return _whims(view)
    if meant not in BIDS:
        return [PASS]
    value, trump = BIDS[meant]
    place = BID_VALUES.index(value)
    near = [bid(other, trump) for at, other in enumerate(BID_VALUES) if abs(at - place) == 1]
    return [call for call in near if call in view.legal] + [PASS]


def _whims(view: View) -> list[Call]:
    lowest = min((BIDS[call][0] for call in view.legal if call in BIDS), default=None)
    if lowest is None or lowest > _HIGHEST_WHIM:
        return []
    longest = max(SUITS, key=lambda suit: len(of_suit(view.hand, suit)))
    partner = partner_of(view.seat)
    named = [BIDS[call][1] for seat, call in view.auction.calls if seat == partner and call in BIDS]
    return [bid(lowest, suit) for suit in SUITS if suit in (longest, *named[-1:])]


def _chance_of(view: View) -> Random:
    """Seeded from the view alone, so a run repeats however its deals are shared out."""
    cards = [trick.cards for trick in (*view.tricks, view.trick)]
    return Random(repr((view.seat, view.dealer, view.hand, view.auction.calls, cards, view.totals)))
