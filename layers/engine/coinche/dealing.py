"""The shuffle and the deal, from a seed and a deal number alone."""

from hashlib import sha256
from typing import Final, TypeAlias

from .cards import DECK, Card, Cards
from .seats import EAST, Seat, right_of

Hands: TypeAlias = tuple[Cards, ...]
"""One hand for each seat."""

PACKETS: Final = (3, 3, 2)
_BLOCK_BYTES: Final = 32


def dealer_of(number: int) -> Seat:
    """Deals are numbered from 0, passed-out ones included."""
    return (EAST + number) % 4


def dealing_order(dealer: Seat) -> list[Seat]:
    """Who receives each of the 32 cards, from the top of the deck."""
    receivers: list[Seat] = []
    seat = dealer
    for size in PACKETS:
        for _ in range(4):
            seat = right_of(seat)
            receivers += [seat] * size
    return receivers


class RandomBytes:
    """The endless bytes of one seed and number."""

    def __init__(self, seed: str, number: int) -> None:
        self._prefix = f"{seed}:{number}:"
        self._block, self._drawn = b"", 0

    def next(self) -> int:
        place = self._drawn % _BLOCK_BYTES
        if not place:
            name = f"{self._prefix}{self._drawn // _BLOCK_BYTES}"
            self._block = sha256(name.encode()).digest()
        self._drawn += 1
        return self._block[place]

    def below(self, bound: int) -> int:
        # Bytes past the last whole multiple of `bound` would favour small results: draw again.
        while True:
            byte = self.next()
            if byte < 256 - 256 % bound:
                return byte % bound


def deal_hands(seed: str, number: int) -> Hands:
    """The four hands, each in the order dealt."""
    hands: list[list[Card]] = [[], [], [], []]
    deck = shuffled_deck(RandomBytes(seed, number))
    for seat, card in zip(dealing_order(dealer_of(number)), deck, strict=True):
        hands[seat].append(card)
    return tuple(tuple(hand) for hand in hands)


def shuffled_deck(chance: RandomBytes) -> list[Card]:
    """A Fisher-Yates shuffle."""
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        other = chance.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck
