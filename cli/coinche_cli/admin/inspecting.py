"""Reading a board's games. What it finds informs the operator, and removes nothing."""

import json
from datetime import UTC, datetime
from typing import Annotated

import typer

from coinche.record import record_to_json
from coinche_api.boards.calendar import PARIS
from coinche_api.scores.entry_ids import entry_id
from coinche_api.stores import Entry

from ..failure import printable
from .excess import excess_of, is_flagged
from .groups import ENTRIES_READ, groups_around, top_entries
from .options import BoardName, Data, Id, TableName, board_or_todays, entry_named, open_store


def audit(
    board: BoardName = None,
    limit: Annotated[
        int, typer.Option(metavar="N", min=1, max=ENTRIES_READ, help="Games; copies count as one.")
    ] = 50,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Print a board's top games, each with its copies and how far it exceeds its choices."""
    ranked = top_entries(open_store(data, table), board_or_todays(board), ENTRIES_READ)
    ranks = {entry.player: rank for rank, entry in ranked}
    entries = [entry for _, entry in ranked]
    groups = sorted(_top_groups(entries, limit), key=lambda g: ranks[g[0].player])
    print("rank", "score", "sent", "excess", "signal", "id", "pseudonym", sep="\t")
    for first, *others in groups:
        figure = excess_of(first.record)
        signals = ["excess"] * is_flagged(first.record) + [f"copied {len(others)}"] * bool(others)
        _print_row(ranks[first.player], first, figure, ", ".join(signals) or "-")
        for entry in others:
            _print_row(
                ranks[entry.player],
                entry,
                "-",
                "copy" if entry.record == first.record else "near copy",
            )


def show(entry: Id, data: Data = None, table: TableName = None) -> None:
    """Print an entry's record, for `replay -` or `review -`. Even of an open day."""
    print(json.dumps(record_to_json(entry_named(open_store(data, table), entry).record)))


def sent_at(entry: Entry) -> str:
    moment = datetime.fromtimestamp(entry.sent_at // 1_000_000, UTC)
    return f"{moment.astimezone(PARIS):%Y-%m-%d %H:%M:%S}"


def _top_groups(entries: list[Entry], limit: int) -> list[list[Entry]]:
    """A flood of near-copies counts as one, and does not push the other games out."""
    wanted: list[Entry] = []
    groups: list[list[Entry]] = []
    while len(groups) < limit:
        grouped = {entry.player for group in groups for entry in group}
        others = [entry for entry in entries if entry.player not in grouped]
        if not others:
            break
        wanted += list({entry.record: entry for entry in others}.values())[: limit - len(groups)]
        groups = groups_around(wanted, entries)
    return groups


def _print_row(rank: int, entry: Entry, excess: object, signal: str) -> None:
    fields = (rank, entry.score, sent_at(entry), excess, signal, entry_id(entry))
    print(*fields, printable(entry.pseudonym), sep="\t", flush=True)
