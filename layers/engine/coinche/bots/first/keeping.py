"""What a card is worth keeping for, and so which one to let go."""

from collections.abc import Iterable
from typing import Final

from ...cards import Card, points, rank_of, strength, suit_of
from ..knowledge.reading import CERTAIN, Reading

# In points, tuned on deals between the bots.
_ANY_TRUMP: Final = 12
_SAFE_MASTER: Final = 8
_NEXT_MASTER: Final = 3
_GUARD_OF_TEN: Final = 6
_GUARD_OF_OTHER: Final = 4
_EACH_COMPANION: Final = 2
_UNLIKELY_TO_BE_RUFFED: Final = 5
"""With this many of its cards out, both opponents should follow a suit."""


def cheapest(r: Reading, cards: Iterable[Card]) -> Card:
    """The card that is missed least on an opponent's trick."""
    return min(cards, key=lambda c: (_future(r, c) + points(c, r.trump), strength(c, r.trump), c))


def richest(r: Reading, cards: Iterable[Card]) -> Card:
    """The card that brings most to our own trick, for what it would have done later."""
    return min(cards, key=lambda c: (_future(r, c) - points(c, r.trump), strength(c, r.trump), c))


def will_be_missed(r: Reading, card: Card) -> bool:
    return _future(r, card) >= points(card, r.trump)


def _future(r: Reading, card: Card) -> int:
    suit = suit_of(card)
    held = r.mine[suit]
    if suit == r.trump:
        return _ANY_TRUMP * (3 if r.is_master(card) else 1)
    # Short suits go first: they will take no trick, and a void can be ruffed.
    worth = _EACH_COMPANION * (len(held) - 1)
    if r.is_master(card):
        return worth + _future_of_master(r, card)
    if len(held) > 1 and r.stronger_out(held[0]) == 1:
        if card == held[0]:
            return worth + _NEXT_MASTER
        if len(held) == 2:
            return worth + (_GUARD_OF_TEN if rank_of(held[0]) == "T" else _GUARD_OF_OTHER)
    return worth


def _future_of_master(r: Reading, card: Card) -> int:
    suit, own = suit_of(card), points(card, r.trump)
    if r.enemy_trumps and not r.attacking:
        is_fresh = len(r.out(suit)) >= _UNLIKELY_TO_BE_RUFFED
        return own if is_fresh and r.enemy_ruff_risk(suit) < CERTAIN else 0
    # The last card of a suit takes a trick only if its holder gets the lead.
    can_be_played = bool(r.unseen[suit] or (r.attacking and r.mine[r.trump]))
    return own + _SAFE_MASTER if can_be_played else own // 2 + 2
