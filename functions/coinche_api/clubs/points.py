"""A month's points: each day is scored as a board of duplicate bridge is."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from datetime import date


def points_of(scores: Mapping[str, Mapping[date, int]]) -> dict[str, int]:
    """1 for a day played, 2 for each lower score of that day, and 1 for each other equal one."""
    fields: dict[date, list[int]] = defaultdict(list)
    for days in scores.values():
        for day, score in days.items():
            fields[day].append(score)
    for field in fields.values():
        field.sort()
    return {
        # Lower ones are left of both bounds, and equal ones, the player's own too, of the second.
        player: sum(bisect_left(fields[d], s) + bisect_right(fields[d], s) for d, s in days.items())
        for player, days in scores.items()
    }


def rank_among(value: int, values: list[int]) -> int:
    return 1 + sum(other > value for other in values)
