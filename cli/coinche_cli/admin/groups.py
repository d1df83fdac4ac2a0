"""Finds the entries of a board that are copies of one another, or nearly."""

from collections.abc import Sequence
from operator import eq
from typing import Final

from coinche.record import Record
from coinche_api.stores import Entry, Store

LEAST_LIKENESS: Final = 0.9
ENTRIES_READ: Final = 1000


def top_entries(store: Store, board: str, limit: int) -> list[tuple[int, Entry]]:
    page = store.page(board, limit=limit, after=None)
    whole = {
        each.player: each
        for each in store.clubs.entries_on(board, [row.player for _, row in page.ranked])
    }
    return [(rank, whole[row.player]) for rank, row in page.ranked if row.player in whole]


def likeness(one: Record, other: Record) -> float:
    """The share of decisions that are the same, place for place. 0 on other deals."""
    if (one.seed, one.bots) != (other.seed, other.bots):
        return 0
    return sum(map(eq, one.decisions, other.decisions)) / max(
        len(one.decisions), len(other.decisions)
    )


def groups_of(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Each begins with its earliest entry, which all the others are like."""
    groups: list[list[Entry]] = []
    for entry in sorted(entries, key=lambda each: (each.sent_at, each.player)):
        alike = (g for g in groups if likeness(g[0].record, entry.record) >= LEAST_LIKENESS)
        if group := next(alike, None):
            group.append(entry)
        else:
            groups.append([entry])
    return groups
