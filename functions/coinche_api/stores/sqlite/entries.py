"""The rows of `entries`, and the counts that change with them in one transaction."""

import json
from collections.abc import Iterable
from sqlite3 import Connection, Row
from typing import Any

from coinche.errors import CoincheError
from coinche.record import record_from_json, record_to_json

from ...boards.tally import cells_of, results_from_text, results_to_text
from .. import Entry, Listing
from .database import DamagedFileError


def find(db: Connection, board: str, player: str) -> Entry | None:
    query = "SELECT * FROM entries WHERE board = ? AND player = ?"
    row = db.execute(query, (board, player)).fetchone()
    return None if row is None else entry_from(row)


def insert(db: Connection, entry: Entry) -> None:
    listed = (entry.board, entry.player, entry.pseudonym, entry.score, *entry.totals)
    record = json.dumps(record_to_json(entry.record), separators=(",", ":"))
    db.execute(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*listed, entry.sent_at, entry.hidden, record, results_to_text(entry.deals)),
    )
    for table, column, keys in _counted(entry):
        or_add = f"ON CONFLICT (board, {column}) DO UPDATE SET games = games + 1"
        db.executemany(f"INSERT INTO {table} VALUES (?, ?, 1) {or_add}", keys)


def delete(db: Connection, entry: Entry) -> None:
    db.execute("DELETE FROM entries WHERE board = ? AND player = ?", (entry.board, entry.player))
    for table, column, keys in _counted(entry):
        its_row = f"board = ? AND {column} = ?"
        # A count left at zero would be a trace of the game.
        db.executemany(f"DELETE FROM {table} WHERE {its_row} AND games = 1", keys)
        db.executemany(f"UPDATE {table} SET games = games - 1 WHERE {its_row}", keys)


def listing_from(row: Row) -> Listing:
    return Listing(**_listed_fields(row))


def entry_from(row: Row) -> Entry:
    try:
        record, deals = record_from_json(json.loads(row["record"])), results_from_text(row["deals"])
    except (CoincheError, KeyError, ValueError) as error:
        # SQLite keeps no checksum, and this must not pass for the sender's mistake.
        raise DamagedFileError(f"an entry of {row['board']} is damaged") from error
    return Entry(**_listed_fields(row), record=record, deals=deals)


def _listed_fields(row: Row) -> dict[str, Any]:
    fields = {name: row[name] for name in ("board", "player", "pseudonym", "score", "sent_at")}
    return {**fields, "totals": (row["us"], row["them"]), "hidden": bool(row["hidden"])}


def _counted(entry: Entry) -> Iterable[tuple[str, str, list[tuple[str, int]]]]:
    """Each table of counts, its key column, and the rows in which the entry counts."""
    yield "scores", "score", [(entry.board, entry.score)]
    yield "field", "cell", [(entry.board, cell) for cell in cells_of(entry.score, entry.deals)]
