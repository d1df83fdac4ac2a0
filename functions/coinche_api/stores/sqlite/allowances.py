"""The rows of `allowances`."""

from sqlite3 import Connection

from .. import Allowance, AllowanceSpentError


def spend(db: Connection, allowance: Allowance) -> None:
    statement = """INSERT INTO allowances VALUES (?, 1, ?)
        ON CONFLICT (holder) DO UPDATE SET spent = spent + 1 WHERE spent < ?"""
    values = (allowance.holder, allowance.expires_at, allowance.limit)
    if not db.execute(statement, values).rowcount:
        raise AllowanceSpentError
