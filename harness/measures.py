"""What a partner notices of a bot's style. No id's conventions enter, so all ids compare."""

from collections.abc import Iterator
from typing import Final

from coinche.bidding import LOWEST_BID, PASS
from coinche.bots.first.inference import FirstReading
from coinche.bots.knowledge.reading import Reading
from coinche.cards import SUITS, Card, Suit, has_belote, of_suit, points, rank_of, suit_of
from coinche.seats import side_of
from coinche.view import View

SPEAKS_OVER_80: Final = "speaks over an 80, with jack-fourth and a side ace"
OPENS_ON_BELOTE: Final = "opens on four trumps, the belote and a side ace"
FALSE_SIGNAL: Final = "ace signals made without the ace"
TRUMP_AT_FIRST_TRICK: Final = "as taker with the jack, leads trump to the first trick"
TRUMP_AT_FIRST_LEAD: Final = "the same at its first lead, while trumps may be out"
TOP_MASTER: Final = "leading one of several master trumps, picks the top one"
THROWS_ACE: Final = "throws an ace under an opponent's winner"
THROWS_ACE_LATE: Final = "the same once its partner has played"

MEASURES: Final = (
    SPEAKS_OVER_80,
    OPENS_ON_BELOTE,
    FALSE_SIGNAL,
    TRUMP_AT_FIRST_TRICK,
    TRUMP_AT_FIRST_LEAD,
    TOP_MASTER,
    THROWS_ACE,
    THROWS_ACE_LATE,
)

Cases = Iterator[tuple[str, bool]]


def cases_of(view: View, move: str) -> Cases:
    """The measures that this move is a case of, each with whether it did what the measure says."""
    if view.auction.turn is not None:
        return _calls(view, move)
    r = FirstReading(view)
    return _follows(r, move) if r.led else _leads(r, move)


def _calls(view: View, call: str) -> Cases:
    standing = view.auction.contract
    suits = [suit for suit in SUITS if _is_long_with_side_ace(view, suit)]
    if standing is None:
        if any(has_belote(view.hand, suit) for suit in suits):
            yield OPENS_ON_BELOTE, call != PASS
    elif (
        standing.value == LOWEST_BID
        and side_of(standing.taker) != side_of(view.seat)
        and any("J" + suit in view.hand for suit in suits if suit != standing.trump)
    ):
        yield SPEAKS_OVER_80, call != PASS


def _is_long_with_side_ace(view: View, trump: Suit) -> bool:
    has_side_ace = any("A" + suit in view.hand for suit in SUITS if suit != trump)
    return has_side_ace and len(of_suit(view.hand, trump)) >= 4


def _leads(r: Reading, card: Card) -> Cases:
    view = r.view
    is_first_lead = not r.suits_led[view.seat]
    if is_first_lead and r.contract.taker == view.seat and "J" + r.trump in view.hand:
        if not view.tricks:
            yield TRUMP_AT_FIRST_TRICK, suit_of(card) == r.trump
        if r.enemy_trumps:
            yield TRUMP_AT_FIRST_LEAD, suit_of(card) == r.trump
    masters = [trump for trump in r.mine[r.trump] if r.is_master(trump)]
    if card in masters and len(masters) > 1:
        yield TOP_MASTER, card == masters[0]


def _follows(r: Reading, card: Card) -> Cases:
    view = r.view
    if view.trick.winner == r.partner:
        suit = suit_of(card)
        is_first_discard = suit not in (r.led, r.trump) and r.first_discard[view.seat] is None
        if is_first_discard and not points(card, r.trump):
            ace = "A" + suit
            if ace in view.hand or ace in r.out(suit):
                yield FALSE_SIGNAL, ace not in view.hand
        return
    lost_aces = [ace for ace in view.legal if rank_of(ace) == "A" and not r.takes_trick(ace)]
    if lost_aces and any(points(other, r.trump) < 10 for other in view.legal):
        yield THROWS_ACE, card in lost_aces
        if len(view.trick.cards) > 1:
            yield THROWS_ACE_LATE, card in lost_aces
