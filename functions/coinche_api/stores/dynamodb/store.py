"""The `Store` protocol as reads and transactions on the table."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import date
from functools import partial
from typing import Any, Final

from ...boards import day_of_board
from .. import (
    Allowance,
    AllowanceSpentError,
    Day,
    Entry,
    Page,
    Place,
    Standing,
    StoreUnavailableError,
)
from . import index, items
from .allowances import ways_to_spend
from .counts import counts_of
from .documents import DynamoDocuments
from .field import Field
from .histogram import Histogram, Split, banded
from .members import DynamoMembers
from .table import Action, Attempt, ConditionError, Item, Table

# A transaction each, of some tens of milliseconds: far within a function's timeout.
_ENTRIES_IN_A_BATCH: Final = 100


class DynamoStore:
    def __init__(self, table: Table, *, shards: int = 1) -> None:
        self._table = table
        self._shards = shards
        self.documents, self.members = DynamoDocuments(table), DynamoMembers(table)
        self._announced: set[tuple[str, int]] = set()
        self._days: dict[date, Day] = {}

    def day(self, day: date) -> Day | None:
        # A day never changes, and every daily submit asks for it.
        if day not in self._days and (item := self._table.get(items.day_key(day))):
            self._days[day] = items.day_from(day, item)
        return self._days.get(day)

    def opened_among(self, days: list[date]) -> list[date]:
        found = {item["pk"] for item in self._table.get_many(list(map(items.day_key, days)))}
        return [day for day in days if items.day_key(day)["pk"] in found]

    def open_day(self, day: Day) -> Day:
        with suppress(ConditionError):
            self._table.write("put_item", Item=items.day_item(day), **items.holding(None))
        return self.day(day.date) or day

    def entry(self, board: str, player: str) -> Entry | None:
        item = self._table.get(items.entry_key(board, player))
        return items.entry_from(item) if item and items.is_entry(item) else None

    def entries_of(self, player: str, board_prefix: str, since: str = "") -> list[Entry]:
        condition, values = "pk = :pk", {":pk": items.player_partition(player)}
        if board_prefix:  # A key condition may not hold an empty string.
            condition += " AND sk BETWEEN :first AND :last"
            values |= {":first": board_prefix + since, ":last": f"{board_prefix}~"}
        found = self._table.query(
            KeyConditionExpression=condition, ExpressionAttributeValues=values
        )
        return [items.entry_from(item) for item in found if items.is_entry(item)]

    def batch(self) -> AbstractContextManager[int]:
        return nullcontext(_ENTRIES_IN_A_BATCH)

    def put(
        self, entry: Entry, *, replacing: Entry | None, allowance: Allowance | None = None
    ) -> bool:
        def actions(spending: list[Action], shard: int) -> list[Action]:
            put = {"Item": items.entry_item(entry, shard), **_still_holding(replacing)}
            return [{"Put": put}, *spending]

        removed = [replacing] if replacing else []
        for spending in [[way] for way in ways_to_spend(allowance)] if allowance else [[]]:
            try:
                self._transact(
                    entry.board, partial(actions, spending), added=[entry], removed=removed
                )
            except ConditionError as error:
                if 0 in error.failed:
                    return error.retried and self.entry(entry.board, entry.player) == entry
                if not (spending and 1 in error.failed):
                    raise _newer_version() from error
            else:
                return True
        assert allowance is not None
        self._exists(items.address_key(allowance.holder))  # Or is it a newer version's?
        raise AllowanceSpentError

    def remove(self, entry: Entry, *, barred_until: int | None = None) -> None:
        action: Action
        if barred_until is None:
            key = items.entry_key(entry.board, entry.player)
            action = {"Delete": {"Key": key, **_still_holding(entry)}}
        else:
            bar = items.bar_item(entry.board, entry.player, barred_until)
            action = {"Put": {"Item": bar, **_still_holding(entry)}}
        actions = [action, *_without_summary(entry)]
        try:
            self._transact(entry.board, lambda shard: actions, added=[], removed=[entry])
        except ConditionError as error:
            if 0 not in error.failed:
                raise _newer_version() from error

    def move(self, entry: Entry, moved: Entry, *, replacing: Entry | None) -> bool:
        def actions(shard: int) -> list[Action]:
            key = items.entry_key(entry.board, entry.player)
            condition = _still_holding(replacing) if replacing else items.holding_no_entry()
            return [
                {"Delete": {"Key": key, **_still_holding(entry)}},
                {"Put": {"Item": items.entry_item(moved, shard), **condition}},
                *_without_summary(entry),
                *_without_summary(moved),
            ]

        removed = [entry, replacing] if replacing else [entry]
        try:
            self._transact(entry.board, actions, added=[moved], removed=removed)
        except ConditionError as error:
            if error.failed[0] > 1:
                raise _newer_version() from error
            return False
        return True

    def bar(self, board: str, player: str, until: int) -> None:
        with suppress(ConditionError):
            item = items.bar_item(board, player, until)
            self._table.write("put_item", Item=item, **items.holding(None))

    def is_hidden(self, player: str) -> bool:
        return self._exists(items.hidden_key(player))

    def set_hidden(self, player: str, hidden: bool) -> None:
        key = items.hidden_key(player)
        write = {"Item": {**key, "v": items.FORMAT}} if hidden else {"Key": key}
        self._mark("put_item" if hidden else "delete_item", **write)

    def pause(self, player: str, until: int) -> None:
        item = {**items.pause_key(player), "v": items.FORMAT, "expires": until}
        self._mark("put_item", Item=item)

    def paused_until(self, player: str) -> int:
        item = self._table.get(items.pause_key(player))
        return int(items.checked(item)["expires"]) if item else 0

    def standing(self, board: str, score: int) -> Standing:
        histogram = Histogram(self._table, board)
        split = histogram.split(histogram.summary(), score)
        return Standing(rank=split.better + 1, players=split.players)

    def field(self, board: str) -> Counter[int]:
        shards = Histogram(self._table, board).shards()
        # Slots are read one by one, so a sum can be below zero for a moment: `+` drops those.
        return +Field(self._table, board).cells(shards)

    def page(self, board: str, *, limit: int, after: Place | None) -> Page:
        histogram = Histogram(self._table, board)
        summary = histogram.summary()
        listed = index.listed(self._table, board, summary.shards, after=after, limit=limit + 1)
        if after is None or not listed:
            # Nobody is above the first page, which saves the commonest request a read.
            top = Split(better=0, equal=0, players=(+summary.bands).total())
        else:
            top = histogram.split(summary, listed[0].score)
        ranked = index.ranked(listed[:limit], top)
        return Page(ranked=ranked, players=top.players, has_more=len(listed) > limit)

    def _mark(self, operation: str, **fields: Any) -> None:
        try:
            self._table.write(operation, **items.unless_newer(), **fields)
        except ConditionError as error:
            raise _newer_version() from error

    def _exists(self, key: Item) -> bool:
        item = self._table.get(key)
        return item is not None and bool(items.checked(item))

    def _transact(
        self,
        board: str,
        actions: Callable[[int], list[Action]],
        *,
        added: list[Entry],
        removed: list[Entry],
    ) -> None:
        """Applies a shard's actions, with the changes that they make to the board's counts."""
        histogram, field = Histogram(self._table, board), Field(self._table, board)
        (scores, cells), (lost_scores, lost_cells) = counts_of(added), counts_of(removed)
        scores.subtract(lost_scores)
        cells.subtract(lost_cells)

        def attempt() -> Attempt:
            # One slot for all the counts: two writers then meet on all of them or on none.
            shard, slot = random.randrange(self._shards), random.randrange(items.SLOTS)
            self._announce(histogram, board, shard)
            counting = histogram.changes(shard, slot, bands=banded(scores), scores=scores)
            return Attempt(
                actions=actions(shard) + counting, optimistic=field.changes(shard, slot, cells)
            )

        self._table.transact(attempt)

    def _announce(self, histogram: Histogram, board: str, shard: int) -> None:
        if shard and (board, shard) not in self._announced:
            try:
                histogram.announce(shard)
            except ConditionError as error:
                raise _newer_version() from error
            self._announced.add((board, shard))


def _still_holding(held: Entry | None) -> dict[str, Any]:
    if held is None:
        return items.holding(None)
    changing = ("sent_at", "score", "hidden", "pseudonym")
    return items.holding({name: getattr(held, name) for name in changing})


def _without_summary(entry: Entry) -> list[Action]:
    """A month's summary must never be ahead of its entries, nor lack a day that it has settled."""
    day = day_of_board(entry.board)
    if day is None:
        return []
    return [{"Delete": {"Key": items.month_key(entry.player, day), **items.unless_newer()}}]


def _newer_version() -> StoreUnavailableError:
    return StoreUnavailableError("an item to change was written by a newer version")
