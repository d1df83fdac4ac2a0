"""Restoring a DynamoDB table in place, from a copy that AWS makes and that is then deleted.

The site never changes table, so nothing that its players do meanwhile is left behind.
"""

import re
from datetime import UTC, datetime, timedelta
from typing import Any, Final

from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from coinche.quoting import quoted
from coinche_api.boards import calendar
from coinche_api.restoring.steps import Report, Restore
from coinche_api.stores.contents import Contents
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.recount import recount
from coinche_api.stores.dynamodb.scanning import contents_of
from coinche_api.stores.dynamodb.table import Table, new_client
from coinche_api.web.backend import system_clock

from ..failure import CommandError
from .aws_tables import copy_at, described, progress, set_expiry_and_backups, wait_for

_CONFIG: Final = Config(retries={"mode": "standard", "total_max_attempts": 10})
_PATIENCE_SECONDS: Final = 120
_TABLE_NAME: Final = re.compile(r"(?![0-9])[\w.-]{3,255}", re.ASCII)
_ROOM_FOR_A_NAME: Final = 230


def restore_table(source: str, name: str, *, drops_later: bool) -> Report:
    moment = None if _TABLE_NAME.fullmatch(source) else _moment_of(source)
    began, client = system_clock(), new_client(_CONFIG)
    try:
        for table in [name] if moment else [name, source]:
            if not described(client, table):
                raise CommandError(f"this account and region have no table {table}")
        if moment:
            # The name follows from the command, so that a second run finds the copy.
            source = f"{name[:_ROOM_FOR_A_NAME]}-at-{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            copy_at(client, name, moment, source)
        for table in (source, name):
            wait_for(client, table)
        set_expiry_and_backups(client, name)
        report = _restore(client, source, name, began, drops_later)
        if moment:
            # It is billed, and holds players who have since erased themselves.
            client.delete_table(TableName=source)
    except (BotoCoreError, ClientError) as error:
        raise CommandError(f"{error}. Once that is mended, the same command resumes") from None
    return report


def _restore(client: Any, source: str, name: str, began: datetime, drops_later: bool) -> Report:
    copy, live = (Table(each, client, _PATIENCE_SECONDS) for each in (source, name))
    progress(f"Reading {source} and {name}.")
    saved, held = contents_of(copy), contents_of(live)
    restore = Restore(DynamoStore(copy), saved, DynamoStore(live), held, began)
    report = restore.run(drops_later=drops_later)
    boards = report.boards | _last_played(saved)
    progress(f"Boards to recount: {len(boards)}.")
    for board in sorted(boards):
        recount(live, board)
    return report


def _last_played(saved: Contents) -> set[str]:
    """The live table may itself be a copy by AWS, which can hold part of its last transactions."""
    last = max((each.sent_at for each in saved.entries.values()), default=0)
    since = calendar.microseconds(calendar.moment_of(last) - timedelta(minutes=10))
    return {each.board for each in saved.entries.values() if each.sent_at >= since}


def _moment_of(text: str) -> datetime:
    """In Paris, as the game's days and the times of `audit` are, unless it has an offset."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise CommandError(
            f"{quoted(text)} is neither a table's name nor a time such as 2026-06-15T12:00+02:00"
        ) from None
    return moment.replace(microsecond=0, tzinfo=moment.tzinfo or calendar.PARIS)
