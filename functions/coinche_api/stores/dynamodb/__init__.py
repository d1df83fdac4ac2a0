"""The store of a public site: one DynamoDB table. `items` gives its layout."""

import random
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from .. import (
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
from . import items
from .histogram import Histogram, Split, Summary, banded
from .table import Action, ConditionError, Table


class DynamoStore:
    def __init__(self, table: Table, *, shards: int = 1) -> None:
        self._table = table
        self._shards = shards
        self._announced: set[tuple[str, int]] = set()

    def day(self, day: date) -> Day | None:
        item = self._table.get(items.day_key(day))
        return None if item is None else items.day_from(day, item)

    def open_day(self, day: Day) -> Day:
        with suppress(ConditionError):
            self._table.write("put_item", Item=items.day_item(day), **_still_holding(None))
        return self.day(day.date) or day

    def entry(self, board: str, player: str) -> Entry | None:
        item = self._table.get(items.entry_key(board, player))
        return items.entry_from(item) if item and items.is_entry(item) else None

    def entries_of(self, player: str, board_prefix: str) -> list[Entry]:
        condition, values = "pk = :pk", {":pk": items.player_partition(player)}
        if board_prefix:  # A key condition may not hold an empty string.
            condition += " AND begins_with(sk, :prefix)"
            values[":prefix"] = board_prefix
        found = self._table.query(
            KeyConditionExpression=condition, ExpressionAttributeValues=values
        )
        return [items.entry_from(item) for item in found if items.is_entry(item)]

    def put(
        self, entry: Entry, *, replacing: Entry | None, allowance: Allowance | None = None
    ) -> bool:
        scores = Counter([entry.score])
        scores.subtract([replacing.score] if replacing else [])

        def actions(shard: int) -> list[Action]:
            put = {"Item": items.entry_item(entry, shard), **_still_holding(replacing)}
            return [{"Put": put}, *([_spending(allowance)] if allowance else [])]

        try:
            self._transact(entry.board, scores, actions)
        except ConditionError as error:
            if 0 in error.failed:
                return error.retried and self.entry(entry.board, entry.player) == entry
            if allowance and 1 in error.failed:
                raise AllowanceSpentError from error
            raise _newer_counts() from error
        return True

    def remove(self, entry: Entry, *, barred_until: int | None = None) -> None:
        action: Action
        if barred_until is None:
            key = items.entry_key(entry.board, entry.player)
            action = {"Delete": {"Key": key, **_still_holding(entry)}}
        else:
            action = {"Put": {"Item": items.bar_item(entry, barred_until), **_still_holding(entry)}}
        try:
            self._transact(entry.board, Counter({entry.score: -1}), lambda shard: [action])
        except ConditionError as error:
            if 0 not in error.failed:
                raise _newer_counts() from error

    def is_hidden(self, player: str) -> bool:
        return self._table.get(items.hidden_key(player)) is not None

    def set_hidden(self, player: str, hidden: bool) -> None:
        if hidden:
            self._table.write("put_item", Item={**items.hidden_key(player), "v": items.FORMAT})
        else:
            self._table.write("delete_item", Key=items.hidden_key(player))

    def standing(self, board: str, score: int) -> Standing:
        histogram = Histogram(self._table, board)
        split = histogram.split(histogram.summary(), score)
        return Standing(rank=split.better + 1, players=split.players)

    def page(self, board: str, *, limit: int, after: Place | None) -> Page:
        histogram = Histogram(self._table, board)
        summary = histogram.summary()
        listed = self._listed(board, summary, after, limit + 1)
        if after is None or not listed:
            # Nobody is above the first page, which saves the commonest request a read.
            top = Split(better=0, equal=0, players=(+summary.bands).total())
        else:
            top = histogram.split(summary, listed[0].score)
        ranked = _ranked(_once_each(listed[:limit]), top)
        return Page(ranked=ranked, players=top.players, has_more=len(listed) > limit)

    def recount(self, board: str) -> int:
        """Makes a board's counts those of its entries, and returns how many were wrong.

        A restored backup may hold half a transaction. Nothing may write to the board meanwhile.
        """
        histogram = Histogram(self._table, board)
        summary = histogram.summary()
        scores = Counter(row.score for row in self._listed(board, summary, None, None))
        bands = banded(scores)
        for band in bands.keys() | summary.bands.keys():
            scores.subtract(histogram.detail(summary, band))
        bands.subtract(summary.bands)
        for action in histogram.summary_changes(0, bands) + histogram.detail_changes(0, scores):
            self._table.write("update_item", **action["Update"])
        return sum(map(bool, [*scores.values(), *bands.values()]))

    def _transact(
        self, board: str, scores: Counter[int], actions: Callable[[int], list[Action]]
    ) -> None:
        histogram, shard = Histogram(self._table, board), random.randrange(self._shards)
        if shard and (board, shard) not in self._announced:
            histogram.announce(shard)
            self._announced.add((board, shard))
        self._table.transact(lambda: actions(shard) + histogram.changes(shard, scores))

    def _listed(
        self, board: str, summary: Summary, after: Place | None, limit: int | None
    ) -> list[Listing]:
        condition, values = "#listing = :listing", {}
        names = {"#listing": "listing"}
        if after is not None:
            condition += " AND #place > :after"
            names["#place"], values[":after"] = "place", items.index_place(after)
        found = [
            item
            for shard in summary.shards
            for item in self._table.query(
                limit=limit,
                IndexName=items.INDEX,
                KeyConditionExpression=condition,
                ExpressionAttributeNames=names,
                ExpressionAttributeValues=values
                | {":listing": items.index_partition(board, shard)},
            )
        ]
        found.sort(key=lambda item: item["place"])
        return [items.listing_from(item) for item in found[:limit]]


def _once_each(listed: list[Listing]) -> list[Listing]:
    """While the index catches up it may list a player twice. The better game is the later one."""
    best: dict[str, Listing] = {}
    for row in listed:
        best.setdefault(row.player, row)
    return list(best.values())


def _ranked(listed: list[Listing], top: Split) -> list[tuple[int, Listing]]:
    """Only the top score's ties can lie outside the page above a row: the rest count themselves."""
    if not listed:
        return []
    tied = sum(row.score == listed[0].score for row in listed)
    ahead = top.better + max(top.equal - tied, 0)
    ranks = {listed[0].score: top.better + 1}
    return [
        (ranks.setdefault(row.score, ahead + place), row) for place, row in enumerate(listed, 1)
    ]


def _still_holding(held: Entry | None) -> dict[str, Any]:
    if held is None:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    expected = {"sent_at": held.sent_at, "score": held.score, "hidden": held.hidden}
    return {
        "ConditionExpression": " AND ".join(f"#{name} = :{name}" for name in expected),
        "ExpressionAttributeNames": {f"#{name}": name for name in expected},
        "ExpressionAttributeValues": {f":{name}": value for name, value in expected.items()},
    }


def _spending(allowance: Allowance) -> Action:
    values = {"format": items.FORMAT, "expires": allowance.expires_at, "limit": allowance.limit}
    update = {
        "Key": items.address_key(allowance.holder),
        "UpdateExpression": "SET v = :format, #expires = :expires ADD #spent :one",
        "ConditionExpression": "attribute_not_exists(#spent) OR #spent < :limit",
        "ExpressionAttributeNames": {"#expires": "expires", "#spent": "spent"},
        "ExpressionAttributeValues": {":one": 1, **{f":{n}": v for n, v in values.items()}},
    }
    return {"Update": update}


def _newer_counts() -> StoreUnavailableError:
    return StoreUnavailableError("the board's counts were written by a newer version")
