"""What a host lends the expert: the arithmetic of its networks, too slow in plain Python."""

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

Kernel: TypeAlias = Callable[[int, bytes], Sequence[int]]
"""Takes a network's number and its input bits, and gives its outputs."""

PLAYING_NETWORK: Final = 0
CALLING_NETWORK: Final = 1
UNITS_PER_POINT: Final = 16
"""The networks give values in sixteenths of a point."""
