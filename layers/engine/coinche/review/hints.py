"""A move to suggest, and the one to compare it with."""

from dataclasses import dataclass

from ..bidding import PASS
from ..deal import Move
from ..view import View
from .calls import Conventions
from .judging import Judge


@dataclass(frozen=True, kw_only=True, slots=True)
class Hint:
    move: Move
    principle: str | None
    """`classique`'s, if it would make the same move."""
    rival: Move | None
    """A mistake that could tempt the player, if there is one."""


def hint_by_principle(view: View, conventions: Conventions) -> Hint:
    """Needs no network."""
    choice = conventions.classique(view)
    return Hint(move=choice.move, principle=choice.principle, rival=None)


def hint_of(view: View, judge: Judge) -> Hint:
    usual, appraisal = judge.conventions.classique(view), judge.appraise(view)
    # Where the club player's move costs nothing, it comes with a principle.
    move = appraisal.best if appraisal.losses[usual.move] else usual.move
    marked = [
        (each != usual.move, each != PASS, appraisal.losses[each], each)
        for each in view.legal
        if appraisal.is_marked(each)
    ]
    return Hint(
        move=move,
        principle=usual.principle if move == usual.move else None,
        rival=min(marked)[3] if marked else None,
    )
