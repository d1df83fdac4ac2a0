"""Finds out why one move is better than another, by playing both over the same layouts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..scoring import TRICKS_PER_DEAL
from .facts import Reason, facts_of_calls, facts_of_cards
from .layouts import Layouts, every_layout
from .mechanisms import Trial, mechanism_of, times_of
from .playouts import play_out

if TYPE_CHECKING:
    from ..deal import Move
    from ..view import View
    from .conventions import Conventions

LAYOUTS: Final = 80
ODDS: Final = "odds"
"""The kind of a reason that has only figures to give."""
COUNT: Final = "count"
"""The kind of a reason that gives the takers' points exactly."""

_TRICKS_COUNTED: Final = 2


class Inquiry:
    """Works one layout at a time, so that a host can show its progress and free its memory."""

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
        self._listed = every_layout(view, conventions) if self.is_exhaustive else []
        self._sampler = None if self.is_exhaustive else Layouts(view, conventions, series)
        self._trials: list[Trial] = []
        self.size = len(self._listed) or layouts

    def step(self) -> bool:
        """Plays one more layout. False if none was left."""
        done, view, conventions = len(self._trials), self._view, self._conventions
        if done == self.size:
            return False
        layout = self._sampler.draw() if self._sampler else self._listed[done][1]
        played, better = [play_out(view, conventions, layout, move) for move in self._moves]
        self._trials.append((played, better))
        return True

    def trials(self) -> list[Trial]:
        """Those of the layouts that fit best what was said and played."""
        while self.step():
            pass
        if not self.is_exhaustive:
            return self._trials
        least = min([misfit for misfit, _ in self._listed])
        return [trial for trial, (misfit, _) in zip(self._trials, self._listed) if misfit == least]

    def reason(self) -> Reason:
        trials, view = self.trials(), self._view
        if view.auction.turn is None:
            reason = facts_of_cards(view, trials)
        else:
            reason = facts_of_calls(view, self._conventions, self._moves, trials)
        gain = sum([better.margin - played.margin for played, better in trials]) // len(trials)
        reason.update(kind=ODDS, layouts=len(trials), gain=gain)
        count = self._count(trials) if self.is_exhaustive and gain > 0 else None
        event = mechanism_of(trials, are_all=self.is_exhaustive)
        if count is not None:
            reason.update(count)
        elif event is not None:
            reason.update(kind=event[0], about=event[1] or None, times=times_of(event, trials))
        return reason

    def _count(self, trials: list[Trial]) -> Reason | None:
        """The takers' points, if they are the same in every layout, or in each decisive one."""
        is_sure = len({_points(trial) for trial in self._trials}) == 1
        cases = [trial for trial in trials if is_sure or trial[0].is_made != trial[1].is_made]
        counts = {_points(trial) for trial in cases}
        if len(counts) != 1 or len(set(max(counts))) == 1:
            return None
        return {"kind": COUNT, "points": max(counts), "cases": None if is_sure else len(cases)}


def _points(trial: Trial) -> tuple[int, int]:
    return trial[0].takers_points, trial[1].takers_points
