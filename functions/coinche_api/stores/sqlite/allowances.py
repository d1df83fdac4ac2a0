"""The rows of `allowances`."""

from sqlite3 import Connection

from .. import Allowance, AllowanceSpentError


def spend(db: Connection, allowance: Allowance) -> None:
    statement = """INSERT INTO allowances VALUES (?, 1, ?)
        ON CONFLICT (holder) DO UPDATE SET spent = spent + 1 WHERE spent < ?"""
    values: tuple[object, ...] = (allowance.holder, allowance.expires_at, allowance.limit)
    if allowance.refill_seconds:
        void = "DELETE FROM allowances WHERE holder = ? AND expires > ?"
        db.execute(void, (allowance.holder, allowance.void_after))
        statement = """INSERT INTO allowances VALUES (?1, 1, ?2) ON CONFLICT (holder)
            DO UPDATE SET expires = max(?2, expires + ?4) WHERE expires <= ?3"""
        values = (*values[:2], allowance.full_by, allowance.refill_seconds)
    if not db.execute(statement, values).rowcount:
        raise AllowanceSpentError
