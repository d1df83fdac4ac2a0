"""What the totals change near 1000, where a deal counts for the game and not for its points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..bidding import LOWEST_BID
from ..scoring import DEAL_POINTS, TARGET
from ..seats import side_of

if TYPE_CHECKING:
    from ..view import View


def we_win_with(view: View, score: int) -> bool:
    """Whether this score would win us the game, whatever the others keep of the deal."""
    return _wins(view, side_of(view.seat), score)


def they_win_with(view: View, score: int) -> bool:
    return _wins(view, 1 - side_of(view.seat), score)


def _wins(view: View, side: int, score: int) -> bool:
    total = view.totals[side] + score
    return total >= TARGET and total > view.totals[1 - side] + DEAL_POINTS - LOWEST_BID
