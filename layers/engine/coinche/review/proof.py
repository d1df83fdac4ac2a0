"""Whether playouts convict a move: they go on until the gap is clear, or the budget is spent."""

from dataclasses import dataclass
from typing import Final

from ..deal import Move
from ..view import View
from .playouts import Playouts

LEAST_CARD_COST: Final = 10
"""Times the stake."""
LEAST_CALL_COST: Final = 25

_LOOKS: Final = (32, 64, 96, 128, 192, 256, 320, 400)
"""The numbers of layouts at which the gap is looked at."""
_FEWEST_TO_CONVICT: Final = 64

# In tenths of a standard error. Each look is another chance of a fluke, so the early ones ask more.
_CLEAR_EARLY: Final = 33
_CLEAR_AT_LAST: Final = 26
_CLEAR_OVER_ALL: Final = 20
"""Even with every layout played, they need not be equally likely."""
_HOPE: Final = 10
"""Play stops once a gap this much wider would still convict nobody."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Proof:
    convicts: bool
    layouts: int
    gain: int
    """The better move's, on average."""


def least_cost(view: View) -> int:
    """What a move must give away to be a mistake."""
    contract = view.auction.contract
    if view.auction.turn is not None or contract is None:
        return LEAST_CALL_COST
    return LEAST_CARD_COST * contract.stake


def prove(playouts: Playouts, played: Move, better: Move, least: int) -> Proof:
    for count in _LOOKS:
        gains = playouts.gains(played, better, count)
        gain, error = mean_of(gains), _error_in_tenths(gains)
        is_last = count == _LOOKS[-1] or playouts.is_exhaustive
        if playouts.is_exhaustive:
            is_clear = min(gains) >= 0 or 100 * gain >= _CLEAR_OVER_ALL * error
        else:
            clear = _CLEAR_AT_LAST if is_last else _CLEAR_EARLY
            is_clear = count >= _FEWEST_TO_CONVICT and 100 * gain >= clear * error
        last_error = square_root(error * error * count // _LOOKS[-1])
        needed = max(100 * least, _CLEAR_AT_LAST * last_error)
        convicts = is_clear and gain >= least
        if convicts or is_last or 100 * gain + _HOPE * error < needed:
            return Proof(convicts=convicts, layouts=len(gains), gain=gain)
    raise AssertionError("the last look always decides")


def mean_of(values: list[int]) -> int:
    return (2 * sum(values) + len(values)) // (2 * len(values))


def square_root(value: int) -> int:
    """Rounded down."""
    root = value
    while root * root > value:
        root = (root + value // root) // 2
    return root


def _error_in_tenths(values: list[int]) -> int:
    """The standard error of their mean."""
    mean, size = mean_of(values), len(values)
    spread = sum([(value - mean) * (value - mean) for value in values]) // max(1, size - 1)
    return square_root(min(100 * spread // size, 90_000_000))
