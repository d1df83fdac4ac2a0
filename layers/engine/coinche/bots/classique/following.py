"""Principles for playing second, third or last to a trick."""

from __future__ import annotations

from typing import Final

from ...cards import Card, points, rank_of, strength, suit_of
from ...seats import Seat
from ...tricks import beats
from .reading import Reading


def load_partners_trick(r: Reading) -> Card | None:
    """Gives a ten or an ace to a trick that the partner will win, but no trump worth keeping."""
    if not _partner_will_win(r):
        return None
    gifts = [card for card in r.view.legal if _is_gift(r, card)]
    if not gifts:
        return None
    # First the cards that could not win a trick of their own, and of those the least guarded.
    return min(gifts, key=lambda c: (r.is_master(c), rank_of(c) == "A", len(r.mine[suit_of(c)])))


def show_ace(r: Reading) -> Card | None:
    """A small first discard calls for its suit."""
    if not _partner_will_win(r) or r.mine[_led(r)]:
        return None
    for suit in r.side_suits:
        held = r.mine[suit]
        if held[0] == "A" + suit and points(held[-1], r.trump) == 0:
            return held[-1]
    return None


def leave_trick_to_partner(r: Reading) -> Card | None:
    """Neither ruffs nor overtakes a winning partner, and adds what small points it can spare."""
    if not _partner_will_win(r):
        return None
    under = [card for card in r.view.legal if not _takes_lead(r, card)]
    spare = [c for c in under if suit_of(c) != r.trump and not _is_worth_keeping(r, c)]
    if spare:
        return max(spare, key=lambda card: points(card, r.trump))
    return r.cheapest(under or r.view.legal)


def win_trick(r: Reading) -> Card | None:
    """Takes the trick with a card that should hold, banking points that might be lost later."""
    winners = [card for card in r.view.legal if _takes_lead(r, card) and _should_hold(r, card)]
    if not winners:
        return None
    if suit_of(winners[0]) != r.trump:
        return max(winners, key=r.worth)
    exposed = [card for card in winners if rank_of(card) in "AT" and not r.is_master(card)]
    if exposed and not r.attacking:
        return max(exposed, key=r.worth)
    return min(winners, key=lambda card: strength(card, r.trump))


def play_low(r: Reading) -> Card:
    return r.cheapest(r.view.legal)


def _led(r: Reading) -> str:
    return suit_of(r.view.trick.cards[0])


def _takes_lead(r: Reading, card: Card) -> bool:
    best = r.view.trick.best
    return best is None or beats(card, best, r.trump)


def _partner_will_win(r: Reading) -> bool:
    trick = r.view.trick
    return trick.winner == r.partner and trick.best is not None and _should_hold(r, trick.best)


def _should_hold(r: Reading, card: Card) -> bool:
    """Whether a card that leads the trick should survive the one opponent still to play."""
    return len(r.view.trick.cards) == 3 or not _may_beat(r, r.opponents[0], card)


def _may_beat(r: Reading, seat: Seat, card: Card) -> bool:
    # A seat is assumed to follow suit until it has shown that it cannot.
    led = _led(r)
    suit = r.trump if r.will_ruff(seat, led) else led
    return any(beats(other, card, r.trump) for other in r.holdings(seat, suit))


def _is_gift(r: Reading, card: Card) -> bool:
    if rank_of(card) not in "AT":
        return False
    if suit_of(card) == r.trump:
        # Only when a trump has to go anyway, and this one could be caught later.
        is_exposed = any(beats(other, card, r.trump) for other in r.enemy_trumps)
        return _led(r) == r.trump and is_exposed
    # A master would take the trick from the partner, and can win another one instead.
    return not (_takes_lead(r, card) and r.is_master(card))


def _is_worth_keeping(r: Reading, card: Card) -> bool:
    return r.is_master(card) and not r.opponent_will_ruff(suit_of(card))


FOLLOWING: Final = (load_partners_trick, show_ace, leave_trick_to_partner, win_trick, play_low)
