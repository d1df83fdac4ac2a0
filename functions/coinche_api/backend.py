"""What the handlers need from the world around them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from coinche.bots import DEFAULT_LEVEL

from .stores import Store


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, kw_only=True, slots=True)
class Backend:
    store: Store
    clock: Callable[[], datetime] = system_clock
    daily_bots: str = DEFAULT_LEVEL
    """The bots of days not yet opened: an id or a level."""


def backend_from_environment() -> Backend:
    from .stores.sqlite import SqliteStore

    return Backend(
        store=SqliteStore(Path(os.environ["COINCHE_SQLITE"])),
        daily_bots=os.environ.get("COINCHE_DAILY_BOTS", DEFAULT_LEVEL),
    )
