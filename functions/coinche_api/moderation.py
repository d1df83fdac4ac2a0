"""Taking entries off the boards and hiding pseudonyms, for a player or for the operator."""

from dataclasses import replace
from datetime import datetime

from . import calendar
from .boards import day_of_board
from .stores import Entry, Store


def erase_player(store: Store, player: str, now: datetime) -> int:
    """Removes all of the player's entries, and returns how many there were."""
    boards: set[str] = set()
    # Goes round again for an entry that changed between the reading and the removal.
    while entries := store.entries_of(player, ""):
        for entry in entries:
            _remove(store, entry, now)
            boards.add(entry.board)
    return len(boards)


def remove_entry(store: Store, board: str, player: str, now: datetime) -> None:
    while entry := store.entry(board, player):
        _remove(store, entry, now)


def set_hidden(store: Store, player: str, hidden: bool) -> int:
    """Hides or shows the player's pseudonym everywhere, and returns their number of entries."""
    store.set_hidden(player, hidden)
    while True:
        entries = store.entries_of(player, "")
        stale = [entry for entry in entries if entry.hidden != hidden]
        if not stale:
            return len(entries)
        for entry in stale:
            store.put(replace(entry, hidden=hidden), replacing=entry)


def _remove(store: Store, entry: Entry, now: datetime) -> None:
    """The first game of a day stands: removing it must not give a second try."""
    day = day_of_board(entry.board)
    if day is None or calendar.is_closed(day, now):
        store.remove(entry)
    else:
        store.remove(entry, barred_until=int(calendar.closes_at(day).timestamp()))
