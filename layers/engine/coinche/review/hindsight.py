"""Whether another move would have saved a lost deal, with the cards as they really lay.

The bots are deterministic, so each of the player's other moves is tried against them, and the
expert finishes in the player's seat. Nothing here bears on a mark or on accuracy.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from ..deal import Move
    from .judging import Appraisal, Judge
    from .walk import Walk, WalkedDeal

KNOWABLE: Final = "knowable"
"""The coach marks the move played, and not the one that saves."""
GUESS: Final = "guess"
"""It marks neither."""
AGAINST_ODDS: Final = "against_odds"
"""It would have marked the move that saves."""

_CALLS_TRIED: Final = 3
"""At each turn to speak."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Rescue:
    place: int
    """Among the deal's steps."""
    move: Move
    foresight: str
    line: WalkedDeal


class Hindsight:
    """Works one line at a time. It stops at the first rescue."""

    def __init__(self, walk: Walk, number: int, judge: Judge) -> None:
        self._walk, self._number, self._judge = walk, number, judge
        deal = walk.deals[number]
        tries = [each for place in deal.choices() for each in _tries_at(deal, place, judge)]
        self._tries = sorted(tries, reverse=True) if is_lost(deal) else []
        self.size = len(self._tries)
        self.rescue: Rescue | None = None

    def step(self) -> bool:
        """Tries one more move. False if none was left, or a rescue is found."""
        if self.rescue or not self._tries:
            return False
        (_, back, _), move, foresight = self._tries.pop()
        line = self._walk.branch(self._number, -back, move, self._judge.best)
        if line.margin() > 0:
            self.rescue = Rescue(place=-back, move=move, foresight=foresight, line=line)
        return self.rescue is None


def is_lost(deal: WalkedDeal) -> bool:
    return deal.margin() < 0


def _tries_at(
    deal: WalkedDeal, place: int, judge: Judge
) -> list[tuple[tuple[int, int, int], Move, str]]:
    """Each other move behind its rank: a marked call's first, then the latest card.

    The latest, because the expert's finish would otherwise get an earlier move the credit.
    """
    view, played = deal.view_before(place), deal.steps[place].move
    appraisal, is_call = judge.appraise(view), view.auction.turn is not None
    others = sorted([(appraisal.losses[move], move) for move in view.legal if move != played])
    if is_call:
        sound = [(loss, call) for loss, call in others if not appraisal.is_marked(call)]
        others = [each for each in sound if judge.conventions.allow(view, each[1])][:_CALLS_TRIED]
    tries = []
    for loss, move in others:
        foresight = _foresight(appraisal, played, move)
        rank = (0 if foresight == KNOWABLE else 2) if is_call else 1
        tries.append(((rank, -place, loss), move, foresight))
    return tries


def _foresight(appraisal: Appraisal, played: Move, move: Move) -> str:
    if appraisal.is_marked(move):
        return AGAINST_ODDS
    return KNOWABLE if appraisal.is_marked(played) else GUESS
