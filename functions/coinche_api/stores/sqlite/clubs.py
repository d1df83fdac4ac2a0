"""The `ClubStore` protocol as transactions on the file."""

from collections.abc import Sequence
from datetime import date
from sqlite3 import Connection

from ...boards import daily_board
from .. import Allowance, Entry, Swap
from . import allowances, entries
from .database import Database


class SqliteClubs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def documents(self, names: Sequence[str]) -> dict[str, str]:
        with self._database.transaction() as db:
            return _texts(db, names)

    def swap(self, swaps: Sequence[Swap], allowance: Allowance | None = None) -> bool:
        with self._database.transaction(writes=True) as db:
            held = _texts(db, [swap.name for swap in swaps])
            if any(held.get(swap.name) != swap.before for swap in swaps):
                return False
            if allowance is not None:
                allowances.spend(db, allowance)
            for swap in swaps:
                db.execute("DELETE FROM documents WHERE name = ?", (swap.name,))
                if swap.after is not None:
                    db.execute("INSERT INTO documents VALUES (?, ?)", (swap.name, swap.after))
        return True

    def entries_on(self, board: str, players: Sequence[str]) -> list[Entry]:
        with self._database.transaction() as db:
            return [entry for player in players if (entry := entries.find(db, board, player))]

    def scores_on(self, days: Sequence[date], players: Sequence[str]) -> dict[str, dict[date, int]]:
        boards = {daily_board(day): day for day in days}
        query = "SELECT board, score FROM entries WHERE player = ? AND board BETWEEN ? AND ?"
        span = (min(boards, default=""), max(boards, default=""))
        with self._database.transaction() as db:
            return {
                player: {
                    boards[board]: score for board, score in db.execute(query, (player, *span))
                }
                for player in players
            }

    def summarise(self, player: str, day: date, *, settled: date) -> None:
        """A player's month is already one range of an index."""


def _texts(db: Connection, names: Sequence[str]) -> dict[str, str]:
    query = f"SELECT name, text FROM documents WHERE name IN ({', '.join('?' * len(names))})"
    return dict(map(tuple, db.execute(query, names)))
