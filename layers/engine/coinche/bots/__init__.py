"""The bots, by id. A bot is a pure function from a view to a move.

An id names an exact behaviour, because stored records are replayed with it: a bot that plays
differently needs a new id. A level (`classique`) means its newest id.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeAlias

from ..errors import CoincheError, quoted
from . import classique
from .expert import Expert

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..view import View
    from .choice import Choice
    from .expert import Kernel

Bot: TypeAlias = "Callable[[View], Choice]"
BotLoader: TypeAlias = "Callable[[str], Bot]"
"""Finds a bot by id or level. A host passes its own for a bot that needs more than the engine."""

DEFAULT_LEVEL: Final = "classique"

_WEIGHTS: Final = {"classique-1": None, "expert-1": "expert-1.bin"}
_NEWEST: Final = {"classique": "classique-1", "expert": "expert-1"}

BOT_IDS: Final = tuple(sorted(_WEIGHTS))
LEVELS: Final = tuple(sorted(_NEWEST))


def newest_bot_id(name: object) -> str:
    """The id that an id or a level stands for."""
    return _known(_NEWEST.get(name, name) if isinstance(name, str) else name, LEVELS + BOT_IDS)


def exact_bot_id(name: object) -> str:
    """Refuses a level, whose meaning changes over time."""
    return _known(name, BOT_IDS)


def weights_of(name: str) -> str | None:
    """The file in `weights/` that the bot needs, if any."""
    return _WEIGHTS[newest_bot_id(name)]


def bot_named(name: str, load_kernel: Callable[[str], Kernel] | None = None) -> Bot:
    """The engine reads no file: `load_kernel` is how the host turns a file's name into a kernel."""
    weights = weights_of(name)
    if weights is None:
        return classique.choose
    if load_kernel is None:
        raise CoincheError("weights_needed", f"the bot {quoted(name)} needs its weights, {weights}")
    return Expert(load_kernel(weights))


def level_of(name: str) -> str:
    return newest_bot_id(name).rsplit("-", 1)[0]


def _known(name: object, accepted: tuple[str, ...]) -> str:
    if isinstance(name, str) and name in _WEIGHTS:
        return name
    expected = " or ".join(accepted)
    raise CoincheError("unknown_bot", f"unknown bot {quoted(name)}: expected {expected}")
