"""Having AWS copy a table from its backups. Each step can be run again after an interruption."""

import sys
import time
from datetime import datetime
from itertools import count
from typing import Any, Final

from ..failure import CommandError

POLL_SECONDS: Final = 10
_POLLS_A_LINE: Final = 6


def described(client: Any, name: str) -> Any:
    """None if there is no such table."""
    try:
        return client.describe_table(TableName=name)["Table"]
    except client.exceptions.ResourceNotFoundException:
        return None


def copy_at(client: Any, name: str, moment: datetime, copy: str) -> None:
    if described(client, copy):
        return
    recovery = _recovery(client, name)
    if recovery.get("PointInTimeRecoveryStatus") != "ENABLED":
        raise CommandError(f"{name} has no backups: its point-in-time recovery is off")
    first, last = recovery["EarliestRestorableDateTime"], recovery["LatestRestorableDateTime"]
    if not first <= moment <= last:
        span = " to ".join(each.isoformat(timespec="seconds") for each in (first, last))
        raise CommandError(f"{name} can go back to any time from {span}, and no other")
    client.restore_table_to_point_in_time(
        SourceTableName=name, TargetTableName=copy, RestoreDateTime=moment
    )


def wait_for(client: Any, name: str) -> None:
    """With no limit: AWS's own waiter gives up after minutes, and a restore can take hours."""
    for polls in count():
        table = described(client, name)
        if table and _is_ready(table):
            return
        # A table that was just asked for may not be described yet.
        if table is None and polls >= _POLLS_A_LINE:
            raise CommandError(f"the table {name} is gone: run this again")
        if polls % _POLLS_A_LINE == 0:
            progress(f"Waiting for AWS to make {name}: {polls * POLL_SECONDS // 60} min.")
        time.sleep(POLL_SECONDS)


def set_expiry_and_backups(client: Any, name: str) -> None:
    """A table that AWS has restored has neither."""
    expiry = client.describe_time_to_live(TableName=name)["TimeToLiveDescription"]
    if expiry["TimeToLiveStatus"] not in ("ENABLED", "ENABLING"):
        wanted = {"Enabled": True, "AttributeName": "expires"}
        client.update_time_to_live(TableName=name, TimeToLiveSpecification=wanted)
    if _recovery(client, name).get("PointInTimeRecoveryStatus") != "ENABLED":
        client.update_continuous_backups(
            TableName=name, PointInTimeRecoverySpecification={"PointInTimeRecoveryEnabled": True}
        )


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _recovery(client: Any, name: str) -> Any:
    backups = client.describe_continuous_backups(TableName=name)["ContinuousBackupsDescription"]
    return backups.get("PointInTimeRecoveryDescription", {})


def _is_ready(table: Any) -> bool:
    indexes = [index["IndexStatus"] for index in table.get("GlobalSecondaryIndexes", ())]
    is_filling = table.get("RestoreSummary", {}).get("RestoreInProgress")
    return not is_filling and {table["TableStatus"], *indexes} <= {"ACTIVE", "UPDATING"}
