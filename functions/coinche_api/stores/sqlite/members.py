"""The `Members` protocol as queries on the file."""

from collections.abc import Sequence
from datetime import date

from ...boards import daily_board
from .. import Entry
from . import entries
from .database import Database


class SqliteMembers:
    def __init__(self, database: Database) -> None:
        self._database = database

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
