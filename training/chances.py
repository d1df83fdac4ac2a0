"""What a deal's score does to the chance of winning the game, counted in points."""

import numpy as np
from numba import njit

from coinche.scoring import TARGET

from .auctions import Array

_GRAIN = 10
_SIZE = TARGET // _GRAIN
_FOR_THE_SCORE = 0.0001
"""What a point is worth beside the win, as the boards rank by margin. It is about a seventh of
what a point does for the win at level totals."""


class Chances:
    """Worked out from the scores of some played deals, as if every deal were drawn from them."""

    def __init__(self, scores: Array) -> None:
        self._scores = np.concatenate([scores, scores[:, ::-1]])
        self._wins, self._slopes = _solve(self._scores)

    def totals(self, count: int, rng: np.random.Generator) -> Array:
        """The totals before deals of real games."""
        sums = rng.choice(self._scores, (count // 3, 12)).cumsum(1)
        sums = np.concatenate([np.zeros_like(sums[:, :1]), sums], 1).reshape(-1, 2)
        return np.asarray(rng.choice(sums[sums.max(1) < TARGET], count))

    def worth(self, totals: Array, scores: Array) -> Array:
        """For side 0: the margin that would move its chance as far, at an even rate."""
        return _worth(self._wins, self._slopes, totals.astype(np.int64), scores.astype(np.int64))


@njit(cache=True)
def _win(wins: Array, ours: int, theirs: int) -> float:
    if max(ours, theirs) >= TARGET:
        return (np.sign(ours - theirs) + 1) / 2  # type: ignore[no-any-return]
    return float(wins[ours // _GRAIN, theirs // _GRAIN])


@njit(cache=True)
def _solve(scores: Array) -> tuple[Array, Array]:
    """For each pair of totals, side 0's chance, and what a point usually adds to it."""
    wins, slopes = np.zeros((_SIZE, _SIZE)), np.zeros((_SIZE, _SIZE))
    usual_margin = np.abs(scores[:, 0] - scores[:, 1]).mean()
    after = np.empty(len(scores))
    for row in range(_SIZE - 1, -1, -1):
        for column in range(_SIZE - 1, -1, -1):
            ours, theirs = row * _GRAIN + _GRAIN // 2, column * _GRAIN + _GRAIN // 2
            for index in range(len(scores)):
                after[index] = _win(wins, ours + scores[index, 0], theirs + scores[index, 1])
            wins[row, column] = after.mean()
            slopes[row, column] = np.abs(after - after.mean()).mean() / usual_margin
    return wins, slopes


@njit(cache=True)
def _worth(wins: Array, slopes: Array, totals: Array, scores: Array) -> Array:
    worth = np.empty(len(totals), np.float32)
    for index in range(len(totals)):
        (ours, theirs), (gained, given) = totals[index], scores[index]
        change = _win(wins, ours + gained, theirs + given) - _win(wins, ours, theirs)
        slope = slopes[ours // _GRAIN, theirs // _GRAIN]
        worth[index] = (change + _FOR_THE_SCORE * (gained - given)) / (slope + _FOR_THE_SCORE)
    return worth
