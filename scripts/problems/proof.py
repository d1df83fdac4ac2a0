"""Proves that one move beats each of its rivals, by counting or by long playouts."""

from dataclasses import dataclass
from statistics import fmean, stdev

from coinche.deal import Deal, Move
from coinche.review.calls import Conventions
from coinche.review.layouts import Layouts, every_layout
from coinche.review.playouts import play_out
from coinche.scoring import TRICKS_PER_DEAL
from coinche.view import View

LAYOUTS = 400
LEAST_LEAD = 10
STANDARD_ERRORS = 3

_SCREENS = ((16, 0), (48, 12))
"""Layouts, and the least lead over them. They are not the proof's, so that they do not bias it."""


@dataclass(frozen=True, kw_only=True)
class Proof:
    is_count: bool
    layouts: int
    losses: dict[Move, int]
    """What each rival gives away, on average."""


def prove(view: View, conventions: Conventions, best: Move, rivals: list[Move]) -> Proof | None:
    def gains_on(layouts: list[Deal]) -> dict[Move, list[int]]:
        margins = {
            move: [play_out(view, conventions, layout, move).margin for layout in layouts]
            for move in (best, *rivals)
        }
        return {
            move: [a - b for a, b in zip(margins[best], margins[move], strict=True)]
            for move in rivals
        }

    is_count = TRICKS_PER_DEAL - len(view.tricks) == 2
    if is_count:
        gains = gains_on([layout for _, layout in every_layout(view, conventions)])
        is_sure = all(min(each) >= 0 for each in gains.values())
    else:
        screen = Layouts(view, conventions, series=1)
        for size, least in _SCREENS:
            if min(map(fmean, gains_on([screen.draw() for _ in range(size)]).values())) <= least:
                return None
        sampler = Layouts(view, conventions, series=2)
        gains = gains_on([sampler.draw() for _ in range(LAYOUTS)])
        is_sure = all(fmean(g) >= STANDARD_ERRORS * stdev(g) / LAYOUTS**0.5 for g in gains.values())
    losses = {move: round(fmean(each)) for move, each in gains.items()}
    if not is_sure or min(losses.values()) < LEAST_LEAD:
        return None
    return Proof(is_count=is_count, layouts=len(gains[rivals[0]]), losses=losses)
