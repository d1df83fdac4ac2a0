"""A site on either store, which can be backed up, lose rows behind its back, and be restored."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from coinche_cli.storage import STORE_FILE
from tests.support.dynamo import Between


class Folder:
    def __init__(self, admin, root):
        self.admin, self.file, self.data = admin, root / "night", root / "data"
        self.where = ["--data", self.data]

    def backup(self):
        assert self.admin("backup", self.file, *self.where)[0] == 0

    def restore(self, *options):
        status, out = self.admin("restore", self.file, *options, *self.where)
        assert status == 0, out
        return out

    def lose_entry(self, board, player):
        self._run("DELETE FROM entries WHERE board = ? AND player = ?", board, player)

    def lose_document(self, name):
        self._run("DELETE FROM documents WHERE name = ?", name)

    def lose_mark(self, player):
        self._run("DELETE FROM hidden_players WHERE player = ?", player)

    def lose_all(self):
        for table in ("days", "entries", "scores", "field", "bars", "hidden_players", "documents"):
            self._run(f"DELETE FROM {table}")

    def _run(self, statement, *values):
        with closing(sqlite3.connect(self.data / STORE_FILE)) as db, db:
            db.execute(statement, values)


class Aws(Between):
    """moto restores a table as it is now. This keeps it as it was at `backup`."""

    def __init__(self, admin, client, name):
        super().__init__(client)
        self.admin, self.name, self.where = admin, name, ["--table", name]
        self.exceptions, self.moment = client.client.exceptions, None
        recovery = {"PointInTimeRecoveryEnabled": True}
        client.update_continuous_backups(TableName=name, PointInTimeRecoverySpecification=recovery)

    def call(self, operation, **request):
        if operation == "restore_table_to_point_in_time":
            assert (request["SourceTableName"], request["RestoreDateTime"]) == (
                self.name,
                self.moment,
            )
            request["SourceTableName"] = "night"
        reply = super().call(operation, **request)
        if operation == "describe_continuous_backups":
            recovery = reply["ContinuousBackupsDescription"]["PointInTimeRecoveryDescription"]
            recovery["EarliestRestorableDateTime"] = datetime(2026, 6, 1, tzinfo=UTC)
            recovery["LatestRestorableDateTime"] = datetime(2026, 7, 5, tzinfo=UTC)
        return reply

    def backup(self):
        self.moment = datetime(2026, 6, 15, 10, tzinfo=UTC)
        self.client.restore_table_to_point_in_time(
            SourceTableName=self.name, TargetTableName="night"
        )

    def restore(self, *options):
        status, out = self.admin("restore", "2026-06-15T12:00+02:00", *options, *self.where)
        assert status == 0, out
        return out

    def lose_entry(self, board, player):
        self._lose(f"player#{player}", board)

    def lose_document(self, name):
        self._lose(name, "text")

    def lose_mark(self, player):
        self._lose(f"player#{player}", "hidden")

    def lose_all(self):
        for item in self.client.scan(TableName=self.name)["Items"]:
            self._lose(item["pk"]["S"], item["sk"]["S"])

    def _lose(self, pk, sk):
        self.client.delete_item(TableName=self.name, Key={"pk": {"S": pk}, "sk": {"S": sk}})
