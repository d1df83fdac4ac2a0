"""What each legal move gives away, beside the expert's own.

Everything that the coach says of a position comes from one `Appraisal`, which does not know the
move played. So it cannot accept a move that it values below one that it marks.
"""

from dataclasses import dataclass
from typing import Final

from ..bots import weights_of
from ..bots.knowledge.ending import is_beaten
from ..bots.knowledge.last_tricks import LastTricks
from ..bots.network.kernel import Kernel
from ..bots.second.conventions import SYSTEM
from ..bots.second.expert import Expert
from ..bots.second.expert_cards import price_of
from ..bots.second.inference import SecondReading
from ..cards import Card, points, suit_of
from ..deal import Move
from ..scoring import DEAL_POINTS, TARGET
from ..seats import side_of
from ..view import View
from .calls import Conventions
from .themes import theme_of

JUDGE: Final = "expert-2"
"""The thresholds were set on this bot's values."""

_CARD_BARS: Final = (10, 25)
"""The least loss that is marked, and the least if a club player would make it too."""
_CALL_BARS: Final = (40, 100)
_SMALL_CHANGE: Final = 2
_SURPRISE: Final = 2
"""The expert gives up this much to make the move that a partner expects."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Appraisal:
    best: Move
    losses: dict[Move, int]
    """For each legal move, the points of margin that it gives away on average. Never negative."""
    threshold: int
    """The least loss that is marked."""

    def is_marked(self, move: Move) -> bool:
        return self.losses[move] >= self.threshold


@dataclass(frozen=True, kw_only=True, slots=True)
class Judgement:
    played: Move
    better: Move
    """The move played, unless the expert's is worth more."""
    cost: int
    is_marked: bool
    theme: str
    weight: int
    """The points that count against accuracy: see `_weight`."""
    edge: int
    """What the move gains on the one that the table's own level would have made."""


class Judge:
    def __init__(self, kernel: Kernel, bots: str) -> None:
        """Takes the kernel of `JUDGE`'s weights, and the bots of the game."""
        self._is_at_experts_table = weights_of(bots) is not None
        self.conventions = Conventions(bots)
        self._expert = Expert(kernel)

    def best(self, view: View) -> Move:
        """The expert's move, unless it is a call that this table would misread."""
        move = self._expert(view).move
        if view.auction.turn is None or self.conventions.system is SYSTEM:
            return move
        return move if self.conventions.allow(view, move) else self.usual(view)

    def usual(self, view: View) -> Move:
        """What a club player would do at this table."""
        return self.conventions.classique(view).move

    def assess(self, view: View, move: Move) -> Judgement:
        """Judges one of the view's legal moves."""
        appraisal = self.appraise(view)
        cost = appraisal.losses[move]
        better = appraisal.best if cost else move
        par = appraisal.best if self._is_at_experts_table else self.usual(view)
        return Judgement(
            played=move,
            better=better,
            cost=cost,
            is_marked=appraisal.is_marked(move),
            theme=theme_of(view, move, better),
            weight=_weight(view, move, appraisal),
            edge=appraisal.losses[par] - cost,
        )

    def appraise(self, view: View) -> Appraisal:
        best = self.best(view)
        values = {move: value for move, value in self._expert.values(view)}
        # The expert gives up a little value to keep a convention or a habit, and is not marked.
        losses = {move: max(0, values[best] - values[move]) for move in view.legal}
        least, defensible = _CALL_BARS
        if view.auction.turn is None:
            r = SecondReading(view)
            scale = r.contract.stake * (2 if _may_end_the_game(r) else 1)
            least, defensible = _CARD_BARS[0] * scale, _CARD_BARS[1] * scale
            losses = _counted(r, best, losses)
        # What is no worse than `classique`'s move stands with it.
        threshold = max(least, min(defensible, losses[self.usual(view)] + 1))
        return Appraisal(best=best, losses=losses, threshold=threshold)


def _weight(view: View, move: Move, appraisal: Appraisal) -> int:
    """The cost as if nobody had coinched, with what the expert pays to stay easy to partner."""
    if move == appraisal.best:
        return 0
    standing = view.auction.contract
    cost = appraisal.losses[move] // (standing.stake if standing else 1)
    if view.auction.turn is None:
        r = SecondReading(view)
        cost += price_of(r, move) - price_of(r, appraisal.best)
    return max(0, cost) + _SURPRISE


def _counted(r: SecondReading, best: Card, losses: dict[Card, int]) -> dict[Card, int]:
    """The network's values are rough, so what can be counted overrules them."""
    legal = r.view.legal
    if is_beaten(r, 0) or len(legal) == 1:
        return {card: 0 for card in legal}
    if r.tricks_left > 2:
        return {c: min([losses[o] for o in legal if _are_alike(r, c, o)]) for c in legal}
    other = legal[legal[0] == best]
    gains = [gain if best == legal[0] else -gain for gain in LastTricks(r).gains()]
    counted = sum(gains) // len(gains)
    # The count ignores the auction, so unless it holds in every layout the network must agree.
    return {best: 0, other: max(0, counted if min(gains) >= 0 else min(counted, losses[other]))}


def _are_alike(r: SecondReading, one: Card, other: Card) -> bool:
    """No card that is out comes between them, and they are worth nearly the same."""
    return (
        suit_of(one) == suit_of(other)
        and r.stronger_out(one) == r.stronger_out(other)
        and r.takes_trick(one) == r.takes_trick(other)
        and abs(points(one, r.trump) - points(other, r.trump)) <= _SMALL_CHANGE
    )


def _may_end_the_game(r: SecondReading) -> bool:
    """The defence can reach 1000 against a made contract, so both sides may play for that."""
    kept = DEAL_POINTS - r.contract.value if r.contract.stake == 1 else 0
    return r.view.totals[1 - side_of(r.contract.taker)] + kept >= TARGET
