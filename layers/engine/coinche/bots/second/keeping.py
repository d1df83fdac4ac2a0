"""What a card is worth keeping for, and so which one to let go."""

from collections.abc import Iterable
from typing import Final

from ...cards import Card, points, rank_of, strength, suit_of
from ..knowledge.habits import SURE
from ..knowledge.reading import Reading

# All of these are on one scale, and were tuned together on deals between the bots.
# What each point of a card is worth once it is in the trick:
LOST: Final = -8
IN_DOUBT: Final = -3
BANKED: Final = 2
_GIVEN_IN_DEFENCE: Final = 5

# What a card is worth in the hand:
_ANY_TRUMP: Final = 200
_LOWEST_TRUMP: Final = 8
_EACH_POINT_OF_MASTER_TRUMP: Final = 12
_MASTER: Final = 44
_MASTER_OVER_THE_TEN: Final = 27
_MASTER_WITH_TRUMPS: Final = 10
_MASTER_IN_DOUBLE: Final = -24
_MASTER_AT_RISK: Final = -14
_GUARD_OF_TEN: Final = 76
_GUARD_OF_OTHER: Final = 9
_NEXT_MASTER: Final = 4
_SINGLETON: Final = -17
_TOP_OF_NOTHING: Final = -6
_UNDER_MASTER: Final = -3
_UNDER_THE_TEN: Final = -15
_SPENT_SUIT: Final = -10
_FALSE_CALL: Final = 150


def let_go(r: Reading, cards: Iterable[Card], rate: int) -> Card:
    """The card that is missed least, when each of its points is worth `rate` in the trick."""
    return min(
        cards, key=lambda c: (_worth(r, c) - rate * points(c, r.trump), strength(c, r.trump), c)
    )


def give(r: Reading, cards: Iterable[Card]) -> Card:
    """For the partner's trick. The defence wins few, so it makes more of each."""
    return let_go(r, cards, BANKED if r.attacking else _GIVEN_IN_DEFENCE)


def _worth(r: Reading, card: Card) -> int:
    suit = suit_of(card)
    if suit == r.trump:
        return _ANY_TRUMP + _worth_of_trump(r, card)
    out = r.out(suit)
    worth = _SPENT_SUIT * (len(out) < 3) + _FALSE_CALL * _calls_falsely(r, card)
    if r.is_master(card):
        return worth + _MASTER_OVER_THE_TEN * ("T" + suit in out) + _worth_of_master(r, suit)
    return worth + _UNDER_THE_TEN * ("T" + suit in out) + _worth_of_loser(r, card)


def _worth_of_trump(r: Reading, card: Card) -> int:
    """The lowest is kept to be spent for nothing, so points that could be caught go first."""
    worth, own = _LOWEST_TRUMP * (card == r.mine[r.trump][-1]), points(card, r.trump)
    if r.is_master(card):
        return worth + _MASTER + _EACH_POINT_OF_MASTER_TRUMP * own
    return worth + BANKED * own * (r.stronger_out(card) == 1)


def _worth_of_master(r: Reading, suit: str) -> int:
    held = r.mine[suit]
    return (
        _MASTER
        + _MASTER_WITH_TRUMPS * (len(r.mine[r.trump]) >= len(r.enemy_trumps))
        + _MASTER_IN_DOUBLE * (len(held) > 1 and r.is_master(held[1]))
        + _MASTER_AT_RISK * (r.enemy_ruff_risk(suit) > SURE)
    )


def _worth_of_loser(r: Reading, card: Card) -> int:
    held = r.mine[suit_of(card)]
    if len(held) == 1:
        return _SINGLETON
    is_next = r.stronger_out(held[0]) == 1
    if card == held[0]:
        return _NEXT_MASTER if is_next else _TOP_OF_NOTHING
    if is_next and len(held) == 2:
        return _GUARD_OF_TEN if rank_of(held[0]) == "T" else _GUARD_OF_OTHER
    return _UNDER_MASTER * r.is_master(held[0])


def _calls_falsely(r: Reading, card: Card) -> bool:
    """Whether the partner would take this card for a call, in a suit whose ace is elsewhere."""
    is_first_discard = suit_of(card) != r.led and r.first_discard[r.view.seat] is None
    is_call = is_first_discard and r.view.trick.winner == r.partner and not points(card, r.trump)
    return is_call and "A" + suit_of(card) in r.out(suit_of(card))
