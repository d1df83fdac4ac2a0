"""Finds out why one move is better than another, by playing both over the same layouts."""

from typing import Final

from ..deal import Deal, Move
from ..scoring import TRICKS_PER_DEAL
from ..view import View
from .calls import Conventions
from .facts import Reason, facts_of_calls, facts_of_cards
from .layouts import Layouts, every_layout
from .mechanisms import Trial, mechanism_of, times_of
from .playouts import play_out

LAYOUTS: Final = 80
ODDS: Final = "odds"
"""The kind of a reason that has only figures to give."""
COUNT: Final = "count"
"""The kind of a reason that gives the takers' points exactly."""

_TRICKS_COUNTED: Final = 2


class Inquiry:
    def __init__(
        self,
        view: View,
        conventions: Conventions,
        moves: tuple[Move, Move],
        *,
        layouts: int = LAYOUTS,
        series: int = 0,
    ) -> None:
        """`moves` are the one played, and the better one."""
        self._view, self._conventions, self._moves = view, conventions, moves
        self.is_exhaustive = TRICKS_PER_DEAL - len(view.tricks) <= _TRICKS_COUNTED
        self._trials: list[Trial] = []
        self._misfits: list[int] = []
        if self.is_exhaustive:
            for misfit, layout in every_layout(view, conventions):
                self._try(layout, misfit)
        else:
            sampler = Layouts(view, conventions, series)
            for _ in range(layouts):
                self._try(sampler.draw(), 0)

    def _try(self, layout: Deal, misfit: int) -> None:
        played, better = [play_out(self._view, self._conventions, layout, m) for m in self._moves]
        self._trials.append((played, better))
        self._misfits.append(misfit)

    def trials(self) -> list[Trial]:
        """Those of the layouts that fit best what was said and played."""
        least = min(self._misfits)
        return [trial for place, trial in enumerate(self._trials) if self._misfits[place] == least]

    def reason(self) -> Reason:
        trials, view = self.trials(), self._view
        if view.auction.turn is None:
            reason = facts_of_cards(view, trials)
        else:
            reason = facts_of_calls(view, self._conventions, self._moves, trials)
        gain = sum([better.margin - played.margin for played, better in trials]) // len(trials)
        reason = reason | {"kind": ODDS, "layouts": len(trials), "gain": gain}
        count = self._count(trials) if self.is_exhaustive and gain > 0 else None
        event = mechanism_of(trials, are_all=self.is_exhaustive)
        if count is not None:
            return reason | count
        if event is None:
            return reason
        kind, about = event.split(":")
        return reason | {"kind": kind, "about": about or None, "times": times_of(event, trials)}

    def _count(self, trials: list[Trial]) -> Reason | None:
        """The takers' points, if they are the same in every layout, or in each decisive one."""
        is_sure = all(_points(trial) == _points(self._trials[0]) for trial in self._trials)
        cases = [trial for trial in trials if is_sure or trial[0].is_made != trial[1].is_made]
        if not cases or any(_points(trial) != _points(cases[0]) for trial in cases):
            return None
        played, better = _points(cases[0])
        if played == better:
            return None
        return {"kind": COUNT, "points": (played, better), "cases": None if is_sure else len(cases)}


def _points(trial: Trial) -> tuple[int, int]:
    return trial[0].takers_points, trial[1].takers_points
