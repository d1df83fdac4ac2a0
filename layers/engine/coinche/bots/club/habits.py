# Frozen: stored games replay with this file, so never edit it. See coinche/bots/README.md.
"""What a club partner expects of the card play: the habits of `bots/habits.py`, and five more.

Each function says whether a card breaks its habit.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...cards import Card, points, rank_of, suit_of
from .. import habits
from ..reading import CERTAIN, Reading

if TYPE_CHECKING:
    from ..habits import Breach

_FIRST_ROUND_OF_TRUMPS: Final = 5


def opens_without_trump(r: Reading, card: Card) -> bool:
    """A taker who holds the jack begins by drawing trumps."""
    seat = r.view.seat
    has_jack = "J" + r.trump in r.mine[r.trump]
    is_opening = seat == r.contract.taker and not r.suits_led[seat]
    return is_opening and has_jack and suit_of(card) != r.trump and bool(r.enemy_trumps)


def leads_under_master_trump(r: Reading, card: Card) -> bool:
    """The nine before the jack would deny the jack."""
    return suit_of(card) == r.trump and card != r.mine[r.trump][0] and r.is_master(card)


def withholds_trump_from_partner(r: Reading, card: Card) -> bool:
    """The taker wants the lead in trumps, before any has been drawn."""
    is_early = r.partner == r.contract.taker and len(r.enemy_trumps) >= _FIRST_ROUND_OF_TRUMPS
    return is_early and bool(r.mine[r.trump]) and suit_of(card) != r.trump


def throws_ace(r: Reading, card: Card) -> bool:
    """Under an opponent's winner, with a small card to spare."""
    trick = r.view.trick
    if rank_of(card) != "A" or trick.winner == r.partner or r.takes_trick(card):
        return False
    if all(points(other, r.trump) >= 10 for other in r.view.legal):
        return False
    return len(trick.cards) > 1 or not _partner_may_win(r)


def signals_falsely(r: Reading, card: Card) -> bool:
    """Calls for a suit without its ace, when another card would do."""
    if not _is_false_signal(r, card):
        return False
    return any(not _is_false_signal(r, c) and not habits.ruffs_partner(r, c) for c in r.view.legal)


def _is_false_signal(r: Reading, card: Card) -> bool:
    suit = suit_of(card)
    if suit in (r.led, r.trump) or r.view.trick.winner != r.partner or points(card, r.trump):
        return False
    return r.first_discard[r.view.seat] is None and "A" + suit in r.out(suit)


def _partner_may_win(r: Reading) -> bool:
    can_beat = any(r.takes_trick(other) for other in r.holdings(r.partner, r.led))
    return can_beat or r.ruff_risk(r.partner, r.led) == CERTAIN


_LEADING: Final = habits.LEADING_HABITS + (
    opens_without_trump,
    leads_under_master_trump,
    withholds_trump_from_partner,
)
_FOLLOWING: Final = habits.FOLLOWING_HABITS + (throws_ace, signals_falsely)

PLIANT_HABITS: Final = (
    habits.leaves_trumps_undrawn,
    habits.leads_trump_in_defence,
    habits.overtakes_partner,
    habits.withholds_points,
    withholds_trump_from_partner,
)
"""Strong players often break these. A partner takes a breach of any other for a blunder."""


def breaches(r: Reading, card: Card) -> list[Breach]:
    return [habit for habit in (_FOLLOWING if r.led else _LEADING) if habit(r, card)]
