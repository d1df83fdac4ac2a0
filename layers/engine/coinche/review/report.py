"""A game's judgements summed up: its accuracy, and what the player added to the cards."""

from dataclasses import dataclass
from typing import Final

from .judging import Judgement
from .themes import CALL_THEMES, THEMES

_HEAVIEST: Final = 100
_SCALE: Final = 60
"""A mean root of this many tenths gives an accuracy of 25."""
_WIDEST_EDGE: Final = 250
"""The network has seen few wild moves, and overrates their cost."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Report:
    """Accuracies are in tenths, from 0 to 1000, and None where there was no choice to make."""

    accuracy: int | None
    bidding: int | None
    card_play: int | None
    skill: int
    """The points of the final margin that the player's choices won or lost against par."""
    luck: int
    """The rest of that margin."""
    costs: dict[str, int]
    """By theme, what the marked choices gave away."""


def report_of(judgements: list[Judgement], margin: int) -> Report:
    skill = sum([max(-_WIDEST_EDGE, min(_WIDEST_EDGE, each.edge)) for each in judgements])
    costs = {theme: 0 for theme in THEMES}
    for each in judgements:
        costs[each.theme] += min(_WIDEST_EDGE, each.cost) * each.is_marked
    return Report(
        accuracy=accuracy_of(judgements),
        bidding=accuracy_of([each for each in judgements if each.theme in CALL_THEMES]),
        card_play=accuracy_of([each for each in judgements if each.theme not in CALL_THEMES]),
        skill=skill,
        luck=margin - skill,
        costs=costs,
    )


def accuracy_of(judgements: list[Judgement]) -> int | None:
    """1000 times (scale / (scale + mean root)) squared."""
    if not judgements:
        return None
    whole = _SCALE * len(judgements)
    given = sum([_root(min(_HEAVIEST, each.weight)) for each in judgements])
    return 1000 * whole * whole // ((whole + given) * (whole + given))


def _root(points: int) -> int:
    """The square root, in tenths. On plain points, one wild bid would hide sixty sound choices."""
    tenths = 0
    while (tenths + 1) * (tenths + 1) <= 100 * points:
        tenths += 1
    return tenths
