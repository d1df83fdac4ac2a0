"""What a million games cost, from measured use and from list prices in us-east-1."""

from dataclasses import dataclass
from typing import Final

from harness.meter import Use

PRICES_OF: Final = "2026-10-15"
_DOLLARS_PER_MILLION: Final = {
    "gateway requests": 1.00,
    "function requests": 0.20,
    "function GB-seconds": 13.3334,
    "table write units": 0.625,
    "table read units": 0.125,
    "log KB": 0.50 * 10**6 / 2**20,
}

_MEMORY_MB: Final = 512
_MB_FOR_A_WHOLE_CORE: Final = 1769
# Assumed: no emulator can measure these.
_SECONDS_PER_CALL: Final = 0.005
_SECONDS_PER_TRANSACTION: Final = 0.020
_LOG_KB_PER_REQUEST: Final = 0.7


@dataclass(frozen=True, kw_only=True, slots=True)
class Measure:
    use: Use
    processor_seconds: float


def bill(game: list[Measure]) -> dict[str, tuple[float, float]]:
    """For each thing billed: how many a game takes, and the dollars for a million games."""
    seconds = sum(map(_seconds_on_lambda, game))
    amounts = {
        "gateway requests": len(game),
        "function requests": len(game),
        "function GB-seconds": seconds * _MEMORY_MB / 1024,
        "table write units": sum(request.use.write_units for request in game),
        "table read units": sum(request.use.read_units for request in game),
        "log KB": len(game) * _LOG_KB_PER_REQUEST,
    }
    return {name: (n, n * _DOLLARS_PER_MILLION[name]) for name, n in amounts.items()}


def _seconds_on_lambda(request: Measure) -> float:
    waiting = request.use.calls * _SECONDS_PER_CALL
    if request.use.items_written:
        waiting += _SECONDS_PER_TRANSACTION
    return waiting + request.processor_seconds * _MB_FOR_A_WHOLE_CORE / _MEMORY_MB
