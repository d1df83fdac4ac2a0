"""Takes hold of a damaged file, which a server may have open, to put a sound one in its place."""

import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from .database import DamagedFileError, as_unavailable, connect, give_up_if_locked
from .schema import STATEMENTS

# Where the header keeps these: https://www.sqlite.org/fileformat.html
CHANGES: Final = slice(24, 28)
PAGES: Final = slice(28, 32)
_SCHEMA_CHANGES: Final = slice(40, 44)
_HEADER_BYTES: Final = 100


@contextmanager
def taken_over(path: Path) -> Iterator[tuple[bytes, Callable[[Path], None]]]:
    """Locks out every reader and writer. Gives the file's bytes, and the means to overwrite it.

    That is one transaction on the same file, so a server follows and a crash undoes it.
    """
    # Closed last: closing any handle on a file drops all of this process's locks on it.
    with path.open("r+b", buffering=0) as file:
        try:
            db = _locked(path)
        except DamagedFileError:
            file.write(_new_header())
            db = _locked(path)

        def overwrite(sound: Path) -> None:
            with as_unavailable(), closing(connect(sound)) as source:
                source.backup(db, progress=give_up_if_locked)

        with closing(db):
            file.seek(0)
            yield file.readall(), overwrite


def _locked(path: Path) -> sqlite3.Connection:
    db = connect(path)
    try:
        with as_unavailable():
            # Or SQLite would refuse a file that is shorter than its header says.
            db.execute("PRAGMA writable_schema = ON")
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except BaseException:
        db.close()
        raise
    return db


def _new_header() -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(STATEMENTS))
        header = bytearray(db.serialize()[:_HEADER_BYTES])
    header[PAGES] = bytes(4)
    # A running server trusts its cache for as long as these two stay the same.
    for field in (CHANGES, _SCHEMA_CHANGES):
        header[field] = secrets.randbits(30).to_bytes(4)
    return bytes(header)
