"""Removing entries, and changing or hiding pseudonyms, for a player or for the operator."""

from dataclasses import replace
from datetime import datetime
from typing import Final

from . import calendar
from .boards import day_of_board
from .clubs import membership
from .errors import ApiError, rate_limited
from .stores import Allowance, AllowanceSpentError, Entry, Store, has_clubs

PAUSE_SECONDS: Final = 300
"""Far longer than a request can be on its way, even one that its sender has given up on."""


def pause_scores(store: Store, player: str, now: datetime) -> None:
    store.pause(player, until=int(now.timestamp()) + PAUSE_SECONDS)


def erase_player(store: Store, player: str, now: datetime) -> int:
    """Leaves every club, removes all of the player's entries, and returns how many there were."""
    if has_clubs(store):
        membership.leave(store, player)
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
    if has_clubs(store):
        membership.update_rows(store, player, lambda row: replace(row, hidden=hidden))
    while True:
        entries = store.entries_of(player, "")
        stale = [entry for entry in entries if entry.hidden != hidden]
        if not stale:
            return len(entries)
        for entry in stale:
            store.put(replace(entry, hidden=hidden), replacing=entry)


def rename_player(
    store: Store, player: str, pseudonym: str, now: datetime, allowance: Allowance | None
) -> int:
    """Returns how many entries changed. It spends as one score does, and leaves `hidden` alone."""
    renamed = 0
    # The latest first: they are the ones in sight, should time run out on a long history.
    for first_read in sorted(store.entries_of(player, ""), key=lambda each: -each.sent_at):
        entry: Entry | None = first_read
        while entry and entry.pseudonym != pseudonym:
            if _put_renamed(store, entry, pseudonym, now, None if renamed else allowance):
                renamed += 1
                break
            entry = store.entry(entry.board, player)
    if has_clubs(store):
        try:
            membership.update_rows(
                store,
                player,
                lambda row: replace(row, pseudonym=pseudonym),
                None if renamed else allowance,
            )
        except AllowanceSpentError:
            raise _too_often(allowance, now) from None
    return renamed


def _put_renamed(
    store: Store, entry: Entry, pseudonym: str, now: datetime, allowance: Allowance | None
) -> bool:
    try:
        return store.put(replace(entry, pseudonym=pseudonym), replacing=entry, allowance=allowance)
    except AllowanceSpentError:
        raise _too_often(allowance, now) from None


def _too_often(allowance: Allowance | None, now: datetime) -> ApiError:
    assert allowance is not None
    message = "this address has changed the boards too often this hour; ask again later"
    return rate_limited(message, allowance.expires_at - int(now.timestamp()))


def _remove(store: Store, entry: Entry, now: datetime) -> None:
    """The first game of a day stands: removing it must not give a second try."""
    day = day_of_board(entry.board)
    if day is None or calendar.is_closed(day, now):
        store.remove(entry)
    else:
        store.remove(entry, barred_until=int(calendar.closes_at(day).timestamp()))
