"""Where `classique-3` thinks again. Each takes the card that a principle gave."""

from collections.abc import Callable
from typing import Final

from ...cards import Card, rank_of, suit_of
from ..knowledge.reading import Reading
from .keeping import give

_LATE: Final = 3
_RISK_FOR_AN_ACE: Final = 40


def cash_ace_late(r: Reading, small: Card) -> Card | None:
    """With nothing to ruff it and few tricks left, the ace no longer waits for the ten."""
    return r.mine[r.led][0] if r.tricks_left == _LATE and not r.enemy_trumps else None


def spare_ace_for_the_ten(r: Reading, gift: Card) -> Card | None:
    """An ace on the partner's trick would leave its ten master, unless the suit is ruffed."""
    suit = suit_of(gift)
    if rank_of(gift) != "A" or suit == r.trump or "T" + suit not in r.out(suit):
        return None
    others = [card for card in r.view.legal if suit_of(card) != r.trump and rank_of(card) != "A"]
    return give(r, others) if others and r.enemy_ruff_risk(suit) <= _RISK_FOR_AN_ACE else None


def rise_in_third_seat(r: Reading, small: Card) -> Card | None:
    """Puts up a ten or a master, so that the last player does not win cheaply."""
    if len(r.view.trick.cards) != 2 or r.led == r.trump or not r.mine[r.led]:
        return None
    top = r.mine[r.led][0]
    is_high = rank_of(top) == "T" or r.is_master(top)
    is_due = r.tricks_left >= _LATE and r.takes_trick(top) and not r.takes_trick(small)
    return top if is_high and is_due else None


SECOND_THOUGHTS: Final[dict[str, Callable[[Reading, Card], Card | None]]] = {
    "keep_ace_for_the_ten": cash_ace_late,
    "load_partners_trick": spare_ace_for_the_ten,
    "play_low": rise_in_third_seat,
}
