"""The shuffle and the deal, from a seed and a deal number alone."""

from __future__ import annotations

import hashlib
from typing import TYPE_CHECKING, Final, TypeAlias

from .cards import DECK, Card, Cards
from .seats import EAST, Seat, right_of

if TYPE_CHECKING:
    from collections.abc import Iterator

Hands: TypeAlias = "tuple[Cards, ...]"
"""One hand for each seat."""

PACKETS: Final = (3, 3, 2)


def dealer_of(number: int) -> Seat:
    """Deals are numbered from 0, passed-out ones included."""
    return (EAST + number) % 4


def dealing_order(dealer: Seat) -> list[Seat]:
    """Who receives each of the 32 cards, from the top of the deck."""
    receivers = []
    seat = dealer
    for size in PACKETS:
        for _ in range(4):
            seat = right_of(seat)
            receivers += [seat] * size
    return receivers


def deal_hands(seed: str, number: int) -> Hands:
    """The four hands, each in the order dealt."""
    hands: list[list[Card]] = [[], [], [], []]
    deck = shuffled_deck(hash_bytes(seed, number))
    for seat, card in zip(dealing_order(dealer_of(number)), deck):
        hands[seat].append(card)
    return tuple(tuple(hand) for hand in hands)


def shuffled_deck(random_bytes: Iterator[int]) -> list[Card]:
    """A Fisher-Yates shuffle."""
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = draw_below(last + 1, random_bytes)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def draw_below(bound: int, random_bytes: Iterator[int]) -> int:
    # Bytes past the last whole multiple of `bound` would favour small results: draw again.
    while True:
        byte = next(random_bytes)
        if byte < 256 - 256 % bound:
            return byte % bound


def hash_bytes(seed: str, number: int) -> Iterator[int]:
    block = 0
    while True:
        yield from hashlib.sha256(f"{seed}:{number}:{block}".encode()).digest()
        block += 1
