"""A player's daily scores of one month in one item, so that a club's table need not read each.

A summary may be behind, or missing, and the table is still exact: it names the last day that it
has settled, and a reader asks for the entries of any later day that it lacks. So it is written
after the score and apart from it. It is never ahead, since removing an entry deletes it.
"""

import secrets
import time
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Final

from ...boards import daily_board
from . import items
from .table import Item, Table

_A_DAY: Final = 86_400


def scores_on(
    table: Table, days: Sequence[date], players: Sequence[str]
) -> dict[str, dict[date, int]]:
    scores: dict[str, dict[date, int]] = {player: {} for player in players}
    if not days:
        return scores
    summaries = table.get_many([items.month_key(player, days[0]) for player in players])
    held = {item["pk"]: items.checked(item) for item in summaries}
    single_days = []
    for player in players:
        summary = held.get(items.player_partition(player), {})
        known = scores[player] = _scores_in(summary, days[0])
        gaps = [day for day in days if day.day > summary.get("settled", 0) and day not in known]
        if len(gaps) == 1:
            single_days.append(items.entry_key(daily_board(gaps[0]), player))
        elif gaps:
            known.update(_scores_between(table, player, gaps[0], gaps[-1]))
    for item in filter(items.is_entry, table.get_many(single_days)):
        scores[items.listing_from(item).player].update(_scores_of([item]))
    return scores


def summarise(table: Table, player: str, day: date, settled: date) -> None:
    """Raises `ConditionError` if the summary has been deleted or rewritten meanwhile."""
    key, first = items.month_key(player, day), day.replace(day=1)
    last = _last_day(first)
    summary = table.get(key)
    if summary is None:
        # Before the entries are read, so that a removal has something to delete.
        # It expires, should this be its writer's last step.
        summary = _summary(key, {}, 0) | {"expires": int(time.time()) + _A_DAY}
        table.write("put_item", Item=summary, **items.holding(None))
    unchanged = items.holding({"revision": items.checked(summary)["revision"]})
    since = first.replace(day=min(day.day, int(summary["settled"]) + 1))
    scores = _scores_in(summary, first) | _scores_between(table, player, since, last)
    if scores:
        reached = max(int(summary["settled"]), (min(settled, last) - first).days + 1)
        table.write("put_item", Item=_summary(key, scores, reached), **unchanged)
    else:
        table.write("delete_item", Key=key, **unchanged)


def mend(table: Table, summary: Item) -> bool:
    """Deletes a summary that would mislead a reader, and says whether it did."""
    first = date.fromisoformat(items.checked(summary)["sk"].removeprefix("month#") + "-01")
    player = summary["pk"].removeprefix(items.player_partition(""))
    held, true = _scores_in(summary, first), _scores_between(table, player, first, _last_day(first))
    is_wrong = held != {
        day: n for day, n in true.items() if day in held or day.day <= summary["settled"]
    }
    if is_wrong:
        table.write("delete_item", Key=items.month_key(player, first), **items.unless_newer())
    return is_wrong


def mend_all(table: Table, player: str) -> int:
    summaries = table.query(
        KeyConditionExpression="pk = :pk AND begins_with(sk, :month)",
        ExpressionAttributeValues={":pk": items.player_partition(player), ":month": "month#"},
    )
    return sum(mend(table, summary) for summary in summaries)


def _last_day(first: date) -> date:
    return (first + timedelta(days=31)).replace(day=1) - timedelta(days=1)


def _summary(key: Item, scores: dict[date, int], settled: int) -> Item:
    # A count would come back to the same number after a deletion.
    revision = secrets.token_hex(8)
    by_day = {str(day.day): score for day, score in scores.items()}
    return {**key, "v": items.FORMAT, "revision": revision, "settled": settled, "scores": by_day}


def _scores_in(summary: Item, first: date) -> dict[date, int]:
    return {first.replace(day=int(day)): int(n) for day, n in summary.get("scores", {}).items()}


def _scores_between(table: Table, player: str, first: date, last: date) -> dict[date, int]:
    values = {
        ":pk": items.player_partition(player),
        ":first": daily_board(first),
        ":last": daily_board(last),
    }
    condition = "pk = :pk AND sk BETWEEN :first AND :last"
    return _scores_of(
        table.query(KeyConditionExpression=condition, ExpressionAttributeValues=values)
    )


def _scores_of(found: Iterable[Item]) -> dict[date, int]:
    entries = filter(items.is_entry, found)
    return {date.fromisoformat(item["sk"][-10:]): int(item["score"]) for item in entries}
