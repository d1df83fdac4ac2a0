"""Whether another move would have saved a lost deal, with the cards as they really lay.

The bots are deterministic, so each of the player's other moves is tried against them, and the
expert finishes in the player's seat. Nothing here bears on a mark or on accuracy.
"""

from dataclasses import dataclass
from typing import Final, TypeAlias

from ..deal import Move
from .judging import Hearing, Judge
from .walk import Walk, WalkedDeal

KNOWABLE: Final = "knowable"
"""The coach marks the move played, and not the one that saves."""
GUESS: Final = "guess"
"""It marks neither."""
AGAINST_ODDS: Final = "against_odds"
"""It would have marked the move that saves."""

Try: TypeAlias = tuple[tuple[int, int, int], Move]

_CALLS_TRIED: Final = 3
"""At each turn to speak."""
_SOUND_CALL: Final = 40
"""The network values a sound call within this of its own."""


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
    for rank, move in sorted(tries):
        place = -rank[1]
        line = walk.branch(number, place, move, judge.appraiser)
        if line.margin() > 0:
            hearing = Hearing(judge, deal.view_before(place))
            foresight = _foresight(hearing, deal.steps[place].move, move)
            return Rescue(place=place, move=move, foresight=foresight, line=line)
    return None


def is_lost(deal: WalkedDeal) -> bool:
    return deal.margin() < 0


def _tries_at(deal: WalkedDeal, place: int, judge: Judge) -> list[Try]:
    """Each other move behind its rank: those for a doubtful call first, then the latest card.

    The latest, because the expert's finish would otherwise get an earlier move the credit.
    """
    view, played = deal.view_before(place), deal.steps[place].move
    losses = judge.appraiser.appraise(view).losses
    others = sorted([(losses[move], move) for move in view.legal if move != played])
    rank = 1
    if view.auction.turn is not None:
        sound = [(loss, call) for loss, call in others if loss < _SOUND_CALL]
        others = [each for each in sound if judge.conventions.allow(view, each[1])][:_CALLS_TRIED]
        rank = 2 if losses[played] < _SOUND_CALL else 0
    return [((rank, -place, loss), move) for loss, move in others]


def _foresight(hearing: Hearing, played: Move, move: Move) -> str:
    if hearing.assess(move).is_marked:
        return AGAINST_ODDS
    return KNOWABLE if hearing.assess(played).is_marked else GUESS
