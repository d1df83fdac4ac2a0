"""Finds a bot by its id, or by its level, which means that level's newest id.

A bot's code is imported when it is first asked for, so that a table loads no other's.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Final, TypeAlias

from ..errors import CoincheError
from ..quoting import quoted
from .choice import Bot
from .knowledge.system import BiddingSystem
from .network.kernel import Kernel
from .registry import ROWS, Row

BotLoader: TypeAlias = Callable[[str], Bot]
"""A host passes its own, for a bot that needs more than the engine."""

_NEWEST: Final = {row.level: bot_id for bot_id, row in ROWS.items()}

BOT_IDS: Final = tuple(sorted(ROWS))
LEVELS: Final = tuple(sorted(_NEWEST))


def newest_bot_id(name: object) -> str:
    """The id that an id or a level stands for."""
    return _known(_NEWEST.get(name, name) if isinstance(name, str) else name, LEVELS + BOT_IDS)


def exact_bot_id(name: object) -> str:
    """Refuses a level, whose meaning changes over time."""
    return _known(name, BOT_IDS)


def row_of(name: str) -> Row:
    return ROWS[newest_bot_id(name)]


def level_of(name: str) -> str:
    return row_of(name).level


def weights_of(name: str) -> str | None:
    """The file in `weights/` that the bot needs, if any."""
    return row_of(name).weights


def bot_named(name: str, load_kernel: Callable[[str], Kernel] | None = None) -> Bot:
    """The engine reads no file: `load_kernel` is how the host turns a file's name into a kernel."""
    row = row_of(name)
    if row.weights is None:
        plain: Callable[[], Bot] = import_module(row.code).new_bot
        return plain()
    if load_kernel is None:
        message = f"the bot {quoted(name)} needs its weights, {row.weights}"
        raise CoincheError("weights_needed", message)
    trained: Callable[[Kernel], Bot] = import_module(row.code).new_bot
    return trained(load_kernel(row.weights))


def system_of(name: str) -> BiddingSystem:
    """How calls are read at a table of this bot."""
    system: BiddingSystem = import_module(row_of(name).conventions).SYSTEM
    return system


def _known(name: object, accepted: tuple[str, ...]) -> str:
    if isinstance(name, str) and name in ROWS:
        return name
    expected = " or ".join(accepted)
    raise CoincheError("unknown_bot", f"unknown bot {quoted(name)}: expected {expected}")
