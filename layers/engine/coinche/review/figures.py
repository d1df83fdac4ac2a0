"""Chooses the one pair of odds that a reason gives, if any says something."""

from typing import Final

from ..seats import side_of
from ..view import View
from .events import GOOD_EVENTS, Event, kind_of
from .insights import Insight
from .mechanisms import Trial, event_json, times_of

MADE: Final = "made"
"""The kind of the figure that says how often the contract makes."""

_LEAST_TENTHS: Final = 2
"""Odds are told in tenths, and two that are closer than this say nothing."""


def figure_of(
    view: View, insight: Insight | None, mechanism: Event | None, trials: list[Trial]
) -> dict[str, object] | None:
    """The game first, then what the reason is about, then the contract."""
    about = mechanism if insight is None else insight.event
    for event in ["game_won:", "game_lost:"] + ([] if about is None else [about]):
        if _tells(times_of(event, trials), len(trials), kind_of(event) in GOOD_EVENTS):
            return event_json(event, trials)
    contract = view.auction.contract
    if view.auction.turn is not None or contract is None:
        return None
    made = times_made(trials)
    if _tells(made, len(trials), side_of(contract.taker) == side_of(view.seat)):
        return {"kind": MADE, "about": None, "times": made}
    return None


def times_made(trials: list[Trial]) -> list[int]:
    return [sum([trial[which].is_made for trial in trials]) for which in (0, 1)]


def _tells(times: list[int], layouts: int, is_good: bool) -> bool:
    played, better = [(20 * each + layouts) // (2 * layouts) for each in times]
    return (better - played if is_good else played - better) >= _LEAST_TENTHS
