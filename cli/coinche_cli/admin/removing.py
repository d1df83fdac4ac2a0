"""Removing entries, one or many."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import typer

from coinche_api.boards import calendar, day_of_board
from coinche_api.moderation.rules import Rules, change_rules, fingerprint_of
from coinche_api.players import moderating
from coinche_api.stores import Entry, Store
from coinche_api.web.backend import system_clock

from ..failure import CommandError
from .groups import entries_near, groups_around
from .inspecting import sent_at
from .options import Data, TableName, entry_named, named, open_store, read_id


def remove(
    ids: Annotated[
        list[str], typer.Argument(metavar="ID...", help="From `list`, `audit` or the API.")
    ],
    group: Annotated[
        bool,
        typer.Option(
            "--group", help="Its copies, and a flagged game's near-copies, but the earliest."
        ),
    ] = False,
    earliest: Annotated[
        bool, typer.Option("--earliest-too", help="With --group, spare none.")
    ] = False,
    ban: Annotated[
        bool, typer.Option("--ban", help="Then refuse these games on their board, under any key.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Without it, several entries are only previewed.")
    ] = False,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Take entries off their board for good. A key whose daily game is removed has had its try."""
    if earliest and not group:
        raise CommandError("--earliest-too goes with --group")
    store = open_store(data, table)
    for place, text in enumerate(ids, 1):
        if len(ids) > 1 and store.entry(*read_id(text)) is None:
            raise CommandError(f"id {place} of {len(ids)} names no entry, so nothing was removed")
    chosen = list(dict.fromkeys(entry_named(store, text) for text in ids))
    is_preview = not yes and (group or len(chosen) > 1)
    near: set[Entry] = set()
    if group:
        groups = _groups_with(store, chosen)
        chosen = [entry for each in groups for entry in each[0 if earliest else 1 :]]
        near = {entry for each in groups for entry in each if entry.record != each[0].record}
        for first in [] if earliest else [each[0] for each in groups]:
            print(f"Spared {_told(first)}, the earliest, sent on {sent_at(first)}.")
    if ban and not is_preview:
        # First, or the copies could come back while they are being removed.
        change_rules(store, partial(_banning, chosen))
    for entry in chosen:
        if not is_preview:
            moderating.remove_entry(store, entry.board, entry.player, system_clock())
        caveat = " It is only a near copy." if entry in near else ""
        verb = "Would remove" if is_preview else "Removed"
        print(f"{verb} {_told(entry)} from {entry.board}.{caveat}")
    if is_preview:
        print(f"Nothing has changed. To remove these {len(chosen)}, add --yes.")


def _groups_with(store: Store, chosen: list[Entry]) -> list[list[Entry]]:
    groups = []
    for board in sorted({entry.board for entry in chosen}):
        wanted = [entry for entry in chosen if entry.board == board]
        groups += groups_around(wanted, entries_near(store, board, wanted))
    return groups


def _banning(entries: list[Entry], rules: Rules) -> Rules:
    banned = {board: set(prints) for board, prints in rules.banned.items()}
    for entry in entries:
        banned.setdefault(entry.board, set()).add(fingerprint_of(entry.record))
    return replace(
        rules, banned={b: sorted(prints) for b, prints in banned.items() if _takes_scores(b)}
    )


def _takes_scores(board: str) -> bool:
    day, now = day_of_board(board), system_clock()
    return not calendar.is_closed(day, now) if day else board.endswith(calendar.month_at(now))


def _told(entry: Entry) -> str:
    return f"the score of {entry.score} by {named(entry)}"
