"""The embedded store of `coinche serve`: one SQLite file."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Final

from coinche.record import record_from_json, record_to_json

from . import (
    Allowance,
    AllowanceSpentError,
    Day,
    Entry,
    Listing,
    Page,
    Place,
    Standing,
    StoreUnavailableError,
)

FORMAT: Final = 1
_LOCK_WAIT_SECONDS: Final = 5

# `scores` counts the players at each score, so that a rank costs the same on any size of board.
_SCHEMA: Final = (
    "CREATE TABLE days (date TEXT PRIMARY KEY, seed TEXT NOT NULL, bots TEXT NOT NULL)",
    """CREATE TABLE entries (
        board TEXT NOT NULL, player TEXT NOT NULL, pseudonym TEXT NOT NULL,
        score INTEGER NOT NULL CHECK (score >= 0), us INTEGER NOT NULL, them INTEGER NOT NULL,
        sent_at INTEGER NOT NULL, hidden INTEGER NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (player, board))""",
    "CREATE INDEX board_order ON entries (board, score DESC, sent_at, player)",
    """CREATE TABLE scores (
        board TEXT NOT NULL, score INTEGER NOT NULL, players INTEGER NOT NULL,
        PRIMARY KEY (board, score)) WITHOUT ROWID""",
    """CREATE TRIGGER count_entry AFTER INSERT ON entries BEGIN
        INSERT INTO scores VALUES (new.board, new.score, 1)
        ON CONFLICT (board, score) DO UPDATE SET players = players + 1; END""",
    """CREATE TRIGGER uncount_entry AFTER DELETE ON entries BEGIN
        UPDATE scores SET players = players - 1 WHERE board = old.board AND score = old.score;
        END""",
    """CREATE TABLE bars (
        board TEXT NOT NULL, player TEXT NOT NULL, expires INTEGER NOT NULL,
        PRIMARY KEY (board, player))""",
    "CREATE INDEX bars_by_age ON bars (expires)",
    """CREATE TABLE allowances (
        holder TEXT PRIMARY KEY, spent INTEGER NOT NULL, expires INTEGER NOT NULL)""",
    "CREATE INDEX allowances_by_age ON allowances (expires)",
    "CREATE TABLE hidden_players (player TEXT PRIMARY KEY)",
    f"PRAGMA user_version = {FORMAT}",
)


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        with _as_unavailable():
            self._db = sqlite3.connect(
                path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._db.row_factory = sqlite3.Row
            # An acknowledged score must survive a power cut.
            self._db.execute("PRAGMA synchronous = FULL")
            # An erased score must not linger in the file's free pages.
            self._db.execute("PRAGMA secure_delete = ON")
        with self._transaction(writes=True) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise StoreUnavailableError(
                    f"the file has format {version}, from a newer version; this one reads {FORMAT}"
                )
            for statement in _SCHEMA if version == 0 else ():
                db.execute(statement)

    def close(self) -> None:
        self._db.close()

    def day(self, day: date) -> Day | None:
        with self._transaction() as db:
            row = db.execute("SELECT * FROM days WHERE date = ?", (day.isoformat(),)).fetchone()
        return None if row is None else Day(date=day, seed=row["seed"], bots=row["bots"])

    def open_day(self, day: Day) -> Day:
        with self._transaction(writes=True) as db:
            values = (day.date.isoformat(), day.seed, day.bots)
            db.execute("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", values)
        return self.day(day.date) or day

    def entry(self, board: str, player: str) -> Entry | None:
        with self._transaction() as db:
            return _entry_in(db, board, player)

    def entries_of(self, player: str, board_prefix: str) -> list[Entry]:
        with self._transaction() as db:
            query = "SELECT * FROM entries WHERE player = ? AND instr(board, ?) = 1 ORDER BY board"
            return [_entry(row) for row in db.execute(query, (player, board_prefix))]

    def put(
        self, entry: Entry, *, replacing: Entry | None, allowance: Allowance | None = None
    ) -> bool:
        record = json.dumps(record_to_json(entry.record), separators=(",", ":"))
        key = (entry.board, entry.player)
        values = (*key, entry.pseudonym, entry.score, *entry.totals, entry.sent_at, entry.hidden)
        with self._transaction(writes=True) as db:
            bar = db.execute("SELECT 1 FROM bars WHERE board = ? AND player = ?", key).fetchone()
            if bar or _entry_in(db, *key) != replacing:
                return False
            if allowance is not None:
                _spend(db, allowance)
            _forget_expired(db, now=entry.sent_at // 1_000_000)
            db.execute("DELETE FROM entries WHERE board = ? AND player = ?", key)
            try:
                db.execute(
                    "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*values, record)
                )
            except sqlite3.IntegrityError as error:
                raise ValueError(f"a score cannot be negative: {entry.score}") from error
        return True

    def remove(self, entry: Entry, *, barred_until: int | None = None) -> None:
        key = (entry.board, entry.player)
        with self._transaction(writes=True) as db:
            if _entry_in(db, *key) == entry:
                db.execute("DELETE FROM entries WHERE board = ? AND player = ?", key)
                if barred_until is not None:
                    db.execute("INSERT INTO bars VALUES (?, ?, ?)", (*key, barred_until))

    def is_hidden(self, player: str) -> bool:
        with self._transaction() as db:
            query = "SELECT 1 FROM hidden_players WHERE player = ?"
            return db.execute(query, (player,)).fetchone() is not None

    def set_hidden(self, player: str, hidden: bool) -> None:
        with self._transaction(writes=True) as db:
            db.execute("DELETE FROM hidden_players WHERE player = ?", (player,))
            if hidden:
                db.execute("INSERT INTO hidden_players VALUES (?)", (player,))

    def standing(self, board: str, score: int) -> Standing:
        with self._transaction() as db:
            return _standing_in(db, board, score)

    def page(self, board: str, *, limit: int, after: Place | None) -> Page:
        with self._transaction() as db:
            rows = _rows_after(db, board, after, limit + 1)
            entries = [Listing(**_listed_fields(row)) for row in rows[:limit]]
            best, worst = (entries[0].score, entries[-1].score) if entries else (0, 0)
            standing = _standing_in(db, board, best)
            rank, ranks = standing.rank, {}
            for score, players in db.execute(
                """SELECT score, players FROM scores
                WHERE board = ? AND score BETWEEN ? AND ? ORDER BY score DESC""",
                (board, worst, best),
            ):
                ranks[score] = rank
                rank += players
        ranked = [(ranks[entry.score], entry) for entry in entries]
        return Page(ranked=ranked, players=standing.players, has_more=len(rows) > limit)

    @contextmanager
    def _transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, _as_unavailable(), self._db:
            self._db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield self._db


@contextmanager
def _as_unavailable() -> Iterator[None]:
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        raise StoreUnavailableError(str(error)) from error


def _spend(db: sqlite3.Connection, allowance: Allowance) -> None:
    statement = """INSERT INTO allowances VALUES (?, 1, ?)
        ON CONFLICT (holder) DO UPDATE SET spent = spent + 1 WHERE spent < ?"""
    if not db.execute(
        statement, (allowance.holder, allowance.expires_at, allowance.limit)
    ).rowcount:
        raise AllowanceSpentError


def _forget_expired(db: sqlite3.Connection, now: int) -> None:
    db.execute("DELETE FROM allowances WHERE expires <= ?", (now,))
    db.execute("DELETE FROM bars WHERE expires <= ?", (now,))


def _rows_after(
    db: sqlite3.Connection, board: str, after: Place | None, limit: int
) -> list[sqlite3.Row]:
    def select(condition: str, *values: object) -> list[sqlite3.Row]:
        query = f"""SELECT * FROM entries WHERE board = ? {condition}
            ORDER BY score DESC, sent_at, player LIMIT ?"""
        return db.execute(query, (board, *values, limit)).fetchall()

    if after is None:
        return select("")
    # Two index seeks. One query with OR would walk the board from its top.
    place = (after.score, after.sent_at, after.player)
    tied = select("AND score = ? AND (sent_at, player) > (?, ?)", *place)
    return (tied + select("AND score < ?", after.score))[:limit]


def _standing_in(db: sqlite3.Connection, board: str, score: int) -> Standing:
    query = "SELECT total(players * (score > ?)), total(players) FROM scores WHERE board = ?"
    better, players = db.execute(query, (score, board)).fetchone()
    return Standing(rank=int(better) + 1, players=int(players))


def _entry_in(db: sqlite3.Connection, board: str, player: str) -> Entry | None:
    query = "SELECT * FROM entries WHERE board = ? AND player = ?"
    row = db.execute(query, (board, player)).fetchone()
    return None if row is None else _entry(row)


def _entry(row: sqlite3.Row) -> Entry:
    return Entry(**_listed_fields(row), record=record_from_json(json.loads(row["record"])))


def _listed_fields(row: sqlite3.Row) -> dict[str, Any]:
    fields = {name: row[name] for name in ("board", "player", "pseudonym", "score", "sent_at")}
    return {**fields, "totals": (row["us"], row["them"]), "hidden": bool(row["hidden"])}
