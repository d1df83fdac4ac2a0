"""The `Members` protocol as reads on the table."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from .. import Entry, StoreUnavailableError
from . import items, months
from .table import ConditionError, Table


class DynamoMembers:
    def __init__(self, table: Table) -> None:
        self._table = table

    def entries_on(self, board: str, players: Sequence[str]) -> list[Entry]:
        found = self._table.get_many([items.entry_key(board, player) for player in players])
        return [items.entry_from(item) for item in found if items.is_entry(item)]

    def scores_on(self, days: Sequence[date], players: Sequence[str]) -> dict[str, dict[date, int]]:
        return months.scores_on(self._table, days, players)

    def summarise(self, player: str, day: date, *, settled: date) -> None:
        table = self._table.impatient()
        with suppress(StoreUnavailableError, ConditionError):
            if table.get(items.document_key(items.player_partition(player))):
                months.summarise(table, player, day, settled)
