"""A backup's seal: a digest of its rows, since SQLite itself would not notice a changed byte.

It names the file's count of changes. So it lapses once a site has run on that file and written.
"""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

from .damaged import CHANGES
from .database import DamagedFileError


def seal(path: Path) -> None:
    changes = _changes(path) + 1
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        db.execute("DROP TABLE IF EXISTS seal")
        db.execute("CREATE TABLE seal (changes INTEGER NOT NULL, digest TEXT NOT NULL)")
        db.execute("INSERT INTO seal VALUES (?, ?)", (changes, _digest(db)))
        db.execute("COMMIT")


def is_sealed(path: Path) -> bool:
    """Raises `DamagedFileError` if its rows are no longer those that were sealed."""
    changes = _changes(path)
    with closing(sqlite3.connect(path)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'seal'").fetchone():
            return False
        sealed = db.execute("SELECT digest FROM seal WHERE changes = ?", (changes,)).fetchone()
        if sealed and sealed[0] != _digest(db):
            raise DamagedFileError("the file is damaged: it has changed since it was made")
    return bool(sealed)


def _changes(path: Path) -> int:
    with path.open("rb") as file:
        return int.from_bytes(file.read(100)[CHANGES])


def _digest(db: sqlite3.Connection) -> str:
    digest = hashlib.sha256()
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'seal' ORDER BY name"
    for (table,) in db.execute(query).fetchall():
        for row in db.execute(f'SELECT * FROM "{table}" NOT INDEXED'):
            digest.update(ascii(row).encode())
    return digest.hexdigest()
