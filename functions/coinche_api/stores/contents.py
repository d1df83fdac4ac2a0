"""All that a store holds, as a restore compares it."""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from . import Day, Entry, Listing


@dataclass(frozen=True, kw_only=True, slots=True)
class Held(Listing):
    """An entry without its decisions, so that a whole site's fit in memory."""

    game: int
    """Tells two games apart, within one process."""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        listed = {name: getattr(entry, name) for name in Listing.__dataclass_fields__}
        return cls(**listed, game=hash((entry.record, entry.score, entry.totals)))


@dataclass(kw_only=True, slots=True)
class Contents:
    days: dict[date, Day] = field(default_factory=dict)
    entries: dict[tuple[str, str], Held] = field(default_factory=dict)
    """By board and player."""
    bars: dict[tuple[str, str], int] = field(default_factory=dict)
    """By board and player, until when."""
    documents: dict[str, str] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)
    counted: Counter[tuple[str, int]] = field(default_factory=Counter)
    """The games that the ranks count, by board and score."""
    torn: frozenset[str] = frozenset()
    """The tables of a damaged SQLite file that could not be read whole."""
    is_sealed: bool = False
    """It is a file that `backup` has sealed, which the releases that kept no notes did not."""

    @property
    def is_empty(self) -> bool:
        return not (self.days or self.entries or self.documents)

    def add_entry(self, entry: Entry) -> None:
        self.entries[entry.board, entry.player] = Held.of(entry)

    def add_document(self, name: str, text: str) -> None:
        if not is_document(name, text):
            raise ValueError(f"{name} is no document")
        self.documents[name] = text

    def surplus(self) -> Counter[tuple[str, int]]:
        """What the ranks count, less what is there. All zero unless something was lost."""
        surplus = self.counted.copy()
        surplus.subtract((entry.board, entry.score) for entry in self.entries.values())
        return surplus


def is_document(name: str, text: str) -> bool:
    return "#" in name and "format" in json.loads(text)
