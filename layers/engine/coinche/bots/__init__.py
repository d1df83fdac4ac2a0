"""The bots, by id. A bot is a pure function from a view to a move.

An id names an exact behaviour, because stored records are replayed with it: a bot that plays
differently needs a new id. A level (`classique`) means its newest id. Each id has a module in
`ids/`, imported when it is first asked for, so that a table loads no other bot's code.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, TypeAlias

from ..errors import CoincheError, quoted

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..bidding import Auction
    from ..view import View
    from .choice import Choice
    from .expert import Kernel

Bot: TypeAlias = "Callable[[View], Choice]"
BotLoader: TypeAlias = "Callable[[str], Bot]"
"""Finds a bot by id or level. A host passes its own for a bot that needs more than the engine."""
Promises: TypeAlias = "Callable[[Auction], list[tuple[str, int]]]"
"""Names the convention that each call of an auction falls under."""

DEFAULT_LEVEL: Final = "classique"

_WEIGHTS: Final = {
    "classique-1": None,
    "classique-2": None,
    "expert-1": "expert-1.bin",
    "expert-2": "expert-2.bin",
}
_NEWEST: Final = {"classique": "classique-2", "expert": "expert-2"}
_FIRST_MODULES: Final = (
    "choice",
    "classique",
    "conventions",
    "expert",
    "habits",
    "memory",
    "reading",
    "stakes",
)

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
        bot: Bot = _module_of(name).new_bot()
    elif load_kernel is None:
        raise CoincheError("weights_needed", f"the bot {quoted(name)} needs its weights, {weights}")
    else:
        bot = _module_of(name).new_bot(load_kernel(weights))
    return bot


def promises_at(name: str) -> Promises:
    """How calls are read at a table of this bot."""
    promises: Promises = _module_of(name).promises_of
    return promises


def level_of(name: str) -> str:
    return newest_bot_id(name).rsplit("-", 1)[0]


def _known(name: object, accepted: tuple[str, ...]) -> str:
    if isinstance(name, str) and name in _WEIGHTS:
        return name
    expected = " or ".join(accepted)
    raise CoincheError("unknown_bot", f"unknown bot {quoted(name)}: expected {expected}")


def _module_of(name: str) -> Any:
    return _submodule("ids." + newest_bot_id(name).replace("-", "_"))


def _submodule(path: str) -> Any:
    # MicroPython has no `importlib`.
    return __import__(f"{__name__}.{path}", None, None, ("__name__",))


if TYPE_CHECKING:
    from .expert import Expert as Expert
else:

    def __getattr__(name: str) -> object:
        """The first release loaded its bots with this package, and programs may count on that."""
        if name == "Expert":
            return _submodule("expert").Expert
        if name in _FIRST_MODULES:
            return _submodule(name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
