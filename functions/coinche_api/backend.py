"""What the handlers need from the world around them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Final

from coinche.bots.registry import DEFAULT_LEVEL

from .screening.rules import Rules, RulesCopy
from .stores import Store


class Refill(int):
    """An hourly rate that tops up a reserve, where a plain number is a cap for each hour."""

    reserve = 150


DEFAULT_SCORES_PER_HOUR: Final = Refill(60)


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True, kw_only=True, slots=True)
class Backend:
    store: Store
    clock: Callable[[], datetime] = system_clock
    daily_bots: str = DEFAULT_LEVEL
    """The bots of days not yet opened: an id or a level."""
    scores_per_hour: int = DEFAULT_SCORES_PER_HOUR
    """How many new scores one address may store an hour. 0 lifts the cap."""
    address_key: bytes = field(default_factory=secrets.token_bytes, repr=False)
    """Keys the hash of an address: there are too few addresses for a plain hash to hide one."""
    origin_secret: str | None = field(default=None, repr=False)
    """What the CDN in front adds to each request, if there is one."""
    stage: str | None = None
    """A deployed stage logs each request, and publishes metrics under this name."""
    _rules: RulesCopy = field(default_factory=RulesCopy, init=False, repr=False, compare=False)

    def rules(self) -> Rules:
        return self._rules.of(self.store, self.clock())

    def hides(self, name: str) -> bool:
        return self.rules().names.hides(name)
