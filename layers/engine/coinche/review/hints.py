"""A move to suggest, and why it beats the mistake that the player is likeliest to weigh."""

from dataclasses import dataclass
from typing import Final

from ..bidding import BIDS, COINCHE, PASS
from ..bots.knowledge.assets import assets_of, holds_trumps, promise
from ..deal import Move
from ..seats import partner_of
from ..view import View
from .calls import Conventions
from .judging import Hearing, Judge, Judgement
from .proof import least_cost

_CARDS_TRIED: Final = 2
_TEMPTING: Final = 75
"""On the scale of `promise`: three trumps with the nine, or the jack and one other."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Hint:
    move: Move
    principle: str | None
    """`classique`'s, if it would make the same move."""
    rival: Judgement | None
    """A mark."""


def hint_by_principle(view: View, conventions: Conventions) -> Hint:
    """Needs no network."""
    choice = conventions.classique(view)
    return Hint(move=choice.move, principle=choice.principle, rival=None)


def hint_of(view: View, judge: Judge) -> Hint:
    hearing = Hearing(judge, view)
    best, usual = hearing.best, hearing.usual
    principle = usual.principle if best == usual.move else None
    others = (
        _tempting_cards(view, hearing) if view.auction.turn is None else _other_call(view, best)
    )
    for move in [usual.move] * (usual.move not in others) + others:
        judgement = hearing.assess(move)
        if judgement.is_marked:
            return Hint(move=best, principle=principle, rival=judgement)
    return Hint(move=best, principle=principle, rival=None)


def _tempting_cards(view: View, hearing: Hearing) -> list[Move]:
    """The least bad of those that the network doubts."""
    losses = hearing.appraisal.losses
    doubted = sorted(
        [(losses[card], card) for card in view.legal if losses[card] >= least_cost(view)]
    )
    return [card for _, card in doubted[:_CARDS_TRIED]]


def _other_call(view: View, best: Move) -> list[Move]:
    """Whoever should speak thinks of passing, and whoever should pass, of the hand's best suit."""
    if best != PASS:
        return [PASS]
    standing, partner = view.auction.contract, partner_of(view.seat)
    partners = [
        BIDS[call][1] for seat, call in view.auction.calls if seat == partner and call in BIDS
    ]
    lowest = min([BIDS[call][0] for call in view.legal if call in BIDS] or [0])
    theirs = standing.trump if standing is not None and COINCHE in view.legal else ""
    worths: list[tuple[int, Move]] = []
    for call in view.legal:
        if call in BIDS and BIDS[call][0] == lowest and BIDS[call][1] != theirs:
            assets = assets_of(view.hand, BIDS[call][1])
            is_support = BIDS[call][1] in partners and assets.trumps > 0
            worths.append((promise(assets) + _TEMPTING // 2 * is_support, call))
    if worths and max(worths)[0] >= _TEMPTING:
        return [max(worths)[1]]
    return [COINCHE] * (theirs != "" and holds_trumps(assets_of(view.hand, theirs)))
