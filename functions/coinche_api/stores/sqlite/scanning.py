"""Reads a whole file, and counts its boards again, for a restore."""

from collections import Counter
from sqlite3 import Connection

from ...boards.tally import cells_of, results_from_text
from ..contents import Contents
from .database import DamagedFileError
from .entries import entry_from
from .store import SqliteStore


def contents_of(store: SqliteStore) -> Contents:
    """Raises `DamagedFileError` unless every page and row is sound."""
    with store.database.transaction() as db:
        store.database.verify(indexes_too=True)
        try:
            found = Contents(days={day.date: day for day in store.days()}, counted=counted(db))
            for row in db.execute("SELECT * FROM entries"):
                found.add_entry(entry_from(row))
            for name, text in db.execute("SELECT * FROM documents"):
                found.add_document(name, text)
        except (ValueError, TypeError, IndexError) as error:
            raise DamagedFileError("the file is damaged") from error
        found.hidden = {player for (player,) in db.execute("SELECT * FROM hidden_players")}
        bars = db.execute("SELECT * FROM bars")
        found.bars = {(board, player): until for board, player, until in bars}
    return found


def counted(db: Connection) -> Counter[tuple[str, int]]:
    return Counter({(board, score): n for board, score, n in db.execute("SELECT * FROM scores")})


def recount(store: SqliteStore) -> None:
    with store.database.transaction(writes=True) as db:
        cells = Counter(
            (board, cell)
            for board, score, deals in db.execute("SELECT board, score, deals FROM entries")
            for cell in cells_of(score, results_from_text(deals))
        )
        db.execute("DELETE FROM field")
        db.executemany("INSERT INTO field VALUES (?, ?, ?)", ((*k, n) for k, n in cells.items()))
        db.execute("DELETE FROM scores")
        db.execute("INSERT INTO scores SELECT board, score, count(*) FROM entries GROUP BY 1, 2")
