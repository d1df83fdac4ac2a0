"""Gathers into a sound file whatever a damaged one still holds."""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date
from typing import Any, Final

from ...boards import day_of_board, is_board
from .. import Day
from ..contents import Contents, is_document
from .damaged import PAGES
from .database import DamagedFileError
from .entries import entry_from
from .scanning import contents_of, counted
from .store import SqliteStore

Row = tuple[Any, ...]

_PAGE_BYTES: Final = 4096
_TABLE_LEAF: Final = 0x0D
_ENTRY_COLUMNS: Final = "board player pseudonym score us them sent_at hidden record deals"
_UNREADABLE: Final = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)


def salvage(damaged: bytes, into: SqliteStore) -> Contents:
    """Returns what it found, with the damaged file's counts. Those of `into` are left to make."""
    damaged += bytes(-len(damaged) % _PAGE_BYTES if damaged else _PAGE_BYTES)
    tables: dict[str, list[Row]] = {}
    counts: Counter[tuple[str, int]] | None = None
    with closing(_opened(damaged)) as db:
        for table, fits in _FITS.items():
            with suppress(*_UNREADABLE):
                rows = db.execute(f"SELECT * FROM {table} NOT INDEXED").fetchall()
                if all(map(fits, rows)):
                    tables[table] = rows
        with suppress(*_UNREADABLE):
            counts = counted(db)
    torn = _FITS.keys() - tables.keys()
    loose = list(_loose_rows(damaged)) if torn else []
    with into.database.transaction(writes=True) as db:
        for table, fits in _FITS.items():
            for row in filter(fits, loose) if table in torn else tables[table]:
                db.execute(
                    f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row
                )
        # Each game of a day repeats its seed.
        for row in db.execute("SELECT * FROM entries GROUP BY board").fetchall():
            if day := day_of_board(row["board"]):
                record = entry_from(row).record
                into.open_day(Day(date=day, seed=record.seed, bots=record.bots))
    found = contents_of(into)
    found.counted = counts or Counter()
    found.torn = frozenset(torn | ({"scores"} if counts is None else set()))
    return found


def _opened(content: bytes) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    db.deserialize(content)
    # Or SQLite would refuse all of a file that is shorter than its header says.
    db.execute("PRAGMA writable_schema = ON")
    return db


def _loose_rows(damaged: bytes) -> Iterator[Row]:
    """SQLite stops at a table's first bad page, so it is shown each leaf as a whole table."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute(f"CREATE TABLE leaf ({_ENTRY_COLUMNS.replace(' ', ',')})")
        schema = bytearray(db.serialize()[:_PAGE_BYTES])
    schema[PAGES] = bytes(4)
    with closing(_opened(bytes(schema) + damaged[_PAGE_BYTES:])) as db:
        for page, kind in enumerate(damaged[_PAGE_BYTES::_PAGE_BYTES], start=2):
            if kind == _TABLE_LEAF:
                db.executescript(
                    f"UPDATE sqlite_master SET rootpage = {page}; PRAGMA schema_version = {page}"
                )
                with suppress(*_UNREADABLE):
                    for (rowid,) in db.execute("SELECT rowid FROM leaf").fetchall():
                        with suppress(*_UNREADABLE):
                            for row in db.execute("SELECT * FROM leaf WHERE rowid = ?", (rowid,)):
                                yield tuple(value for value in row if value is not None)


def _shaped(*types: type, check: Callable[..., object]) -> Callable[[Row], bool]:
    def fits(row: Row) -> bool:
        try:
            return tuple(map(type, row)) == types and bool(check(*row))
        except (ValueError, TypeError, IndexError, DamagedFileError):
            return False

    return fits


def _is_hex(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{32}", text))


def _is_entry(*values: int | str) -> bool:
    row: Any = dict(zip(_ENTRY_COLUMNS.split(), values, strict=True))
    entry = entry_from(row)
    return is_board(entry.board) and _is_hex(entry.player) and entry.score >= 0


# A loose row does not name its table, but no two tables have rows of one shape.
_FITS: Final = {
    "days": _shaped(
        str, str, str, check=lambda day, seed, _: date.fromisoformat(day) and _is_hex(seed)
    ),
    "entries": _shaped(str, str, str, int, int, int, int, int, str, str, check=_is_entry),
    "documents": _shaped(str, str, check=is_document),
    "hidden_players": _shaped(str, check=_is_hex),
    "bars": _shaped(str, str, int, check=lambda _, player, __: _is_hex(player)),
}
