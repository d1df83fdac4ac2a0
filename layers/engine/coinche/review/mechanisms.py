"""Picks the event that explains why one move does better than another over the same layouts."""

from typing import Final, TypeAlias

from .endings import Ending
from .events import GOOD_EVENTS, Event, kind_of

Trial: TypeAlias = tuple[Ending, Ending]
"""One layout, after the move played and after the better one."""

_SURE_SQUARED: Final = 4
"""An event must move by this many squared standard errors."""
_RAREST: Final = 12
"""It must move in one layout out of this many."""
_LEAST_SHARE: Final = 15
"""It must account for one part in this many of what the better move gains where it gains."""

_TELLING: Final = {
    "ruffed": 14,
    "captured": 12,
    "partner_ruffed": 12,
    "partner_ruffs": 12,
    "trick_won": 11,
    "last_trick": 11,
    "they_ruff": 11,
    "capot": 13,
    "their_capot": 13,
    "we_make_high": 7,
    "doubled_win": 9,
    "doubled_loss": 9,
    "redoubled_win": 8,
    "redoubled_loss": 8,
    "game_won": 11,
    "game_lost": 11,
}
"""In tenths. Of two events that go together, the one that says more is named."""


def mechanism_of(trials: list[Trial], are_all: bool = False) -> Event | None:
    """None unless the better move does gain, and one event stands out as the cause."""
    gains = [_gain(trial) for trial in trials]
    if sum(gains) <= 0:
        return None
    events = {event: True for trial in trials for ending in trial for event in ending.events}
    least = sum([gain for gain in gains if gain > 0]) // _LEAST_SHARE
    found: list[tuple[int, Event]] = []
    for event in events:
        if moves_surely(event, trials, are_all):
            credit = sum([_credit(event, t, g) for t, g in zip(trials, gains, strict=True)])
            if credit >= max(1, least):
                found.append((credit * _TELLING.get(kind_of(event), 10), event))
    return max(found)[1] if found else None


def moves_surely(event: Event, trials: list[Trial], are_all: bool) -> bool:
    """In the better move's favour. If the trials `are_all` the layouts, chance has no part."""
    shifts = [shift_of(event, trial) for trial in trials]
    net, moved = sum(shifts), len(trials) - shifts.count(0)
    is_sure = are_all or net * net >= _SURE_SQUARED * moved
    return is_sure and _RAREST * net >= len(trials)


def shift_of(event: Event, trial: Trial) -> int:
    """1 if the better move brings a good event about or averts a bad one, -1 for the reverse."""
    played, better = trial
    shift = (event in better.events) - (event in played.events)
    return shift if kind_of(event) in GOOD_EVENTS else -shift


def times_of(event: Event, trials: list[Trial]) -> list[int]:
    return [sum([event in trial[which].events for trial in trials]) for which in (0, 1)]


def event_json(event: Event, trials: list[Trial]) -> dict[str, object]:
    kind, about = event.split(":")
    return {"kind": kind, "about": about or None, "times": times_of(event, trials)}


def _gain(trial: Trial) -> int:
    """The margin is all or nothing, so the trick points, which are steadier, count as well."""
    played, better = trial
    return better.worth - played.worth + 2 * (better.points - played.points)


def _credit(event: Event, trial: Trial, gain: int) -> int:
    """The part of one layout's gain that the event's own points can account for."""
    played, better = trial
    if gain * shift_of(event, trial) <= 0:
        return 0
    worth = max(played.events.get(event, 0), better.events.get(event, 0))
    return gain * worth // max(1, worth, abs(better.points - played.points))
