"""Chooses a few positions that together catch every mutant that the sample can."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Final

from coinche.deal import Deal
from coinche.seats import Pair, Seat
from coinche.view import view_of

from .answers import Answerer
from .mutants import Mutant
from .position import Position, position_of
from .trial import Watcher, catches

_BATCH: Final = 500
_PATIENCE: Final = 2000
"""After this many misses a mutant is tried less and less often: it probably changes nothing."""


def search(
    answer: Answerer, sample: Iterator[tuple[Deal, Seat, Pair]], mutants: list[Mutant]
) -> list[Position]:
    """Keeps each position that is the first to catch some mutant."""
    alive, found = dict.fromkeys(mutants), []
    chances: Counter[Mutant] = Counter()
    watcher = Watcher(alive)
    while batch := list(islice(sample, _BATCH)):
        views, before = [view_of(*each) for each in batch], len(alive)
        for each, view, suspects in zip(batch, views, watcher.suspects(answer, views), strict=True):
            chances.update(suspects)
            due = [m for m in suspects if m in alive and _is_due(chances[m])]
            expected = answer(view) if due else {}
            if caught := {m.name for m in due if catches(answer, view, expected, m)}:
                found.append(position_of(*each))
                alive = {mutant: None for mutant in alive if mutant.name not in caught}
        if len(alive) < before:
            watcher = Watcher(alive)
    return found


def fewest(answer: Answerer, positions: list[Position], mutants: list[Mutant]) -> list[Position]:
    """Takes the position that catches most of what is left, until nothing is."""
    views = [position.view() for position in positions]
    caught = []
    for view, suspects in zip(views, Watcher(mutants).suspects(answer, views), strict=True):
        expected = answer(view)
        caught.append({m.name for m in suspects if catches(answer, view, expected, m)})
    kept = []
    while any(caught):
        best = max(caught, key=len)
        kept.append(positions[caught.index(best)])
        caught = [each - best for each in caught]
    return kept


def _is_due(chance: int) -> bool:
    return chance % (1 + chance // _PATIENCE) == 0
