"""Whether another move would have saved a lost deal, with the cards as they really lay.

The bots are deterministic, so each of the player's other moves is tried against them, and the
expert finishes in the player's seat. Nothing here bears on a mark or on accuracy.
"""

from dataclasses import dataclass
from typing import Final, TypeAlias

from ..deal import Move
from .judging import Appraisal, Judge
from .walk import Walk, WalkedDeal

KNOWABLE: Final = "knowable"
"""The coach marks the move played, and not the one that saves."""
GUESS: Final = "guess"
"""It marks neither."""
AGAINST_ODDS: Final = "against_odds"
"""It would have marked the move that saves."""

Try: TypeAlias = tuple[tuple[int, int, int], Move, str]

_CALLS_TRIED: Final = 3
"""At each turn to speak."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Rescue:
    place: int
    """Among the deal's steps."""
    move: Move
    foresight: str
    line: WalkedDeal


def rescue_of(walk: Walk, number: int, judge: Judge) -> Rescue | None:
    deal = walk.deals[number]
    if not is_lost(deal):
        return None
    tries = [each for place in deal.choices() for each in _tries_at(deal, place, judge)]
    for rank, move, foresight in sorted(tries):
        line = walk.branch(number, -rank[1], move, judge.best)
        if line.margin() > 0:
            return Rescue(place=-rank[1], move=move, foresight=foresight, line=line)
    return None


def is_lost(deal: WalkedDeal) -> bool:
    return deal.margin() < 0


def _tries_at(deal: WalkedDeal, place: int, judge: Judge) -> list[Try]:
    """Each other move behind its rank: a marked call's first, then the latest card.

    The latest, because the expert's finish would otherwise get an earlier move the credit.
    """
    view, played = deal.view_before(place), deal.steps[place].move
    appraisal, is_call = judge.appraise(view), view.auction.turn is not None
    others = sorted([(appraisal.losses[move], move) for move in view.legal if move != played])
    if is_call:
        sound = [(loss, call) for loss, call in others if not appraisal.is_marked(call)]
        others = [each for each in sound if judge.conventions.allow(view, each[1])][:_CALLS_TRIED]
    tries: list[Try] = []
    for loss, move in others:
        foresight = _foresight(appraisal, played, move)
        rank = (0 if foresight == KNOWABLE else 2) if is_call else 1
        tries.append(((rank, -place, loss), move, foresight))
    return tries


def _foresight(appraisal: Appraisal, played: Move, move: Move) -> str:
    if appraisal.is_marked(move):
        return AGAINST_ODDS
    return KNOWABLE if appraisal.is_marked(played) else GUESS
