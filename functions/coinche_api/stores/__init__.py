"""What a store keeps and answers. Which game stands on a board is decided in `submit`."""

from dataclasses import dataclass
from datetime import date
from typing import Protocol

from coinche.record import Record


class StoreUnavailableError(Exception):
    """The store could not answer. The same request may succeed later."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Day:
    date: date
    seed: str
    bots: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Place:
    """A point in a board's order: best score first, then the earliest, then by player."""

    score: int
    sent_at: int
    player: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Entry:
    """A player's one game on a board."""

    board: str
    player: str
    pseudonym: str
    score: int
    totals: tuple[int, int]
    sent_at: int
    """Microseconds since the Unix epoch."""
    record: Record


@dataclass(frozen=True, kw_only=True, slots=True)
class Standing:
    rank: int
    """One more than the number of strictly better scores, so equal scores share a rank."""
    players: int


@dataclass(frozen=True, kw_only=True, slots=True)
class Page:
    ranked: list[tuple[int, Entry]]
    players: int
    has_more: bool


class Store(Protocol):
    """Safe to share between threads and processes. Any call may raise `StoreUnavailableError`."""

    def day(self, day: date) -> Day | None: ...

    def open_day(self, day: Day) -> Day:
        """Stores the day unless its date already has one, and returns the one that stands."""

    def entry(self, board: str, player: str) -> Entry | None: ...

    def entries_of(self, player: str, board_prefix: str) -> list[Entry]:
        """The player's entries on the boards whose names begin so, in order of name."""

    def put(self, entry: Entry, *, replacing: Entry | None) -> bool:
        """Stores the entry only if `replacing` is still what its player has on its board.

        Raises `ValueError` for a negative score.
        """

    def standing(self, board: str, score: int) -> Standing: ...

    def page(self, board: str, *, limit: int, after: Place | None) -> Page: ...
