"""A game's judgements summed up: its accuracy, and what its marks cost."""

from dataclasses import dataclass
from typing import Final

from .judging import Judgement
from .proof import square_root
from .themes import CALL_THEMES, THEMES

_HEAVIEST: Final = 100
_SCALE: Final = 60
"""A mean root of this many tenths gives an accuracy of 25."""
_COSTLIEST: Final = 250
"""Or one wild bid would name a player's weakness for twenty games."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Report:
    """Accuracies are in tenths, from 0 to 1000, and None where there was no choice to make."""

    accuracy: int | None
    bidding: int | None
    card_play: int | None
    costs: dict[str, int]
    """By theme, what the marked choices gave away."""


def report_of(judgements: list[Judgement]) -> Report:
    costs = {theme: 0 for theme in THEMES}
    for each in judgements:
        costs[each.theme] += min(_COSTLIEST, each.cost) * each.is_marked
    return Report(
        accuracy=accuracy_of(judgements),
        bidding=accuracy_of([each for each in judgements if each.theme in CALL_THEMES]),
        card_play=accuracy_of([each for each in judgements if each.theme not in CALL_THEMES]),
        costs=costs,
    )


def accuracy_of(judgements: list[Judgement]) -> int | None:
    """1000 times (scale / (scale + mean root)) squared.

    On plain points, one wild bid would hide sixty sound choices.
    """
    if not judgements:
        return None
    whole = _SCALE * len(judgements)
    given = sum([square_root(100 * min(_HEAVIEST, each.weight)) for each in judgements])
    return 1000 * whole * whole // ((whole + given) * (whole + given))
