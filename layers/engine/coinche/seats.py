"""The four seats and the two sides."""

from typing import Final, TypeAlias

Seat: TypeAlias = int
Side: TypeAlias = int
Pair: TypeAlias = tuple[int, int]
"""One number for each side: side 0, then side 1."""

SOUTH: Final = 0
WEST: Final = 1
NORTH: Final = 2
EAST: Final = 3
SEATS: Final = (SOUTH, WEST, NORTH, EAST)


def left_of(seat: Seat) -> Seat:
    """The next seat to speak, play or deal."""
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def right_of(seat: Seat) -> Seat:
    return (seat + 3) % 4


def side_of(seat: Seat) -> Side:
    return seat % 2
