"""The SQLite file: opening it, its transactions, and its faults as `StoreUnavailableError`."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Final

from .. import StoreUnavailableError
from .schema import APPLICATION_ID, FORMAT, STATEMENTS, UPGRADES

_LOCK_WAIT_SECONDS: Final = 5
_LEAST_WAIT_SECONDS: Final = 0.01

_DAMAGE: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

_arrival: Final[ContextVar[float | None]] = ContextVar("arrival", default=None)


class DamagedFileError(StoreUnavailableError):
    """Waiting will not mend it, and a restore may."""


@contextmanager
def waiting_since(arrival: float) -> Iterator[None]:
    """A request's wait for the file runs from its arrival, by `time.monotonic`, queue included."""
    token = _arrival.set(arrival)
    try:
        yield
    finally:
        _arrival.reset(token)


class Database:
    """Uses a rollback journal: a write-ahead log would keep erased games, and need disk to read."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.RLock()
        self._path = path
        self._db = connect(path)
        try:
            self._inode = path.stat().st_ino
            self._set_up()
        except (OSError, StoreUnavailableError):
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """Within another of this thread's, it is part of that one."""
        with self._lock, nullcontext() if self._db.in_transaction else self._begun(writes):
            yield self._db

    @contextmanager
    def _begun(self, writes: bool) -> Iterator[None]:
        self._follow()
        with as_unavailable(), self._db:
            self._limit_wait()
            self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            # Each time, since a newer version may upgrade the file while this one runs.
            version = self._pragma("user_version")
            if version > FORMAT:
                raise StoreUnavailableError(
                    f"the file has format {version}, from a newer version; this one reads {FORMAT}"
                )
            yield
            self._limit_wait()

    def verify(self, *, indexes_too: bool = False) -> None:
        """Reads the whole file, to find damage before a player does."""
        with self.transaction() as db:
            self.require_whole()
            check = "integrity_check" if indexes_too else "quick_check"
            if db.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
                raise DamagedFileError("the file is damaged")

    def require_whole(self) -> None:
        """SQLite reads the missing end of a page as zeros."""
        if self._path.stat().st_size % self._pragma("page_size"):
            raise DamagedFileError("the file is damaged: it is cut short")

    def copy_into(self, other: "Database") -> None:
        """One moment of this file replaces all of the other, whoever has either open."""
        with self.transaction() as db, other._lock:
            db.backup(other._db, progress=give_up_if_locked)

    def _follow(self) -> None:
        """If the file was moved or deleted and a restore has made another, that one is the site."""
        with suppress(OSError):
            status = self._path.stat()
            if status.st_ino != self._inode and status.st_size:
                # Opened whole before the old one goes, so that a failure is tried again.
                other = Database(self._path)
                self._db.close()
                self._db, self._inode = other._db, other._inode

    def _set_up(self) -> None:
        self._db.row_factory = sqlite3.Row
        with as_unavailable():
            # An acknowledged score must survive a power cut. FULL may roll the last one back.
            self._db.execute("PRAGMA synchronous = EXTRA")
            self._db.execute("PRAGMA fullfsync = ON")
            # An erased score must not linger in the file's free pages.
            self._db.execute("PRAGMA secure_delete = ON")
        with self.transaction():
            header = (self._pragma("application_id"), self._pragma("user_version"))
            if header == (APPLICATION_ID, FORMAT):
                return
        with self.transaction(writes=True) as db:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone() is None:
                for statement in STATEMENTS:
                    db.execute(statement)
            elif self._pragma("application_id") != APPLICATION_ID:
                raise StoreUnavailableError("the file holds another program's tables")
            for version in range(max(1, self._pragma("user_version")), FORMAT):
                for statement in (*UPGRADES[version], f"PRAGMA user_version = {version + 1}"):
                    db.execute(statement)

    def _limit_wait(self) -> None:
        arrival = _arrival.get()
        waited = 0 if arrival is None else time.monotonic() - arrival
        left = max(_LEAST_WAIT_SECONDS, _LOCK_WAIT_SECONDS - waited)
        self._db.execute(f"PRAGMA busy_timeout = {round(1000 * left)}")

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])


def connect(path: Path) -> sqlite3.Connection:
    with as_unavailable():
        return sqlite3.connect(
            path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )


def give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise StoreUnavailableError("database is locked")


@contextmanager
def as_unavailable() -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        # The error has no code when it is Python that cannot decode a text.
        is_damage = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE
        raise (DamagedFileError if is_damage else StoreUnavailableError)(str(error)) from error
