"""What the handlers need from the world around them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Final

from coinche.bots import DEFAULT_LEVEL

from .stores import Store

DEFAULT_SCORES_PER_HOUR: Final = 60


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, kw_only=True, slots=True)
class Backend:
    store: Store
    clock: Callable[[], datetime] = system_clock
    daily_bots: str = DEFAULT_LEVEL
    """The bots of days not yet opened: an id or a level."""
    scores_per_hour: int = DEFAULT_SCORES_PER_HOUR
    """How many new scores one address may store in an hour of the clock. 0 lifts the cap."""
    address_key: bytes = field(default_factory=secrets.token_bytes, repr=False)
    """Keys the hash of an address: there are too few addresses for a plain hash to hide one."""
    origin_secret: str | None = field(default=None, repr=False)
    """What the CDN in front adds to each request, if there is one."""
    stage: str | None = None
    """A deployed stage logs each request, and publishes metrics under this name."""
