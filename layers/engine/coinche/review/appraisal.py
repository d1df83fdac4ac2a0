"""What the network thinks each legal move gives away. It proposes; `judging` decides."""

from dataclasses import dataclass
from typing import Final

from ..bots.knowledge.ending import is_beaten
from ..bots.knowledge.last_tricks import LastTricks
from ..bots.network.kernel import Kernel
from ..bots.second.conventions import SYSTEM
from ..bots.second.expert import Expert
from ..bots.second.inference import SecondReading
from ..cards import Card, points, suit_of
from ..deal import Move
from ..view import View
from .calls import Conventions

_SMALL_CHANGE: Final = 2


@dataclass(frozen=True, kw_only=True, slots=True)
class Appraisal:
    best: Move
    losses: dict[Move, int]
    """For each legal move, the points of margin that it gives away on average. Never negative."""


class Appraiser:
    def __init__(self, kernel: Kernel, conventions: Conventions) -> None:
        self._conventions, self._expert = conventions, Expert(kernel)

    def __call__(self, view: View) -> Move:
        """The expert's move, unless it is a call that this table would misread."""
        move, conventions = self._expert(view).move, self._conventions
        if view.auction.turn is None or conventions.system is SYSTEM:
            return move
        return move if conventions.allow(view, move) else conventions.classique(view).move

    def appraise(self, view: View) -> Appraisal:
        best = self(view)
        values = {move: value for move, value in self._expert.values(view)}
        # The expert gives up a little value to keep a convention or a habit, and that is no loss.
        losses = {move: max(0, values[best] - values[move]) for move in view.legal}
        if view.auction.turn is None:
            losses = _counted(SecondReading(view), best, losses)
        return Appraisal(best=best, losses=losses)


def are_alike(r: SecondReading, one: Card, other: Card) -> bool:
    """No card that is out comes between them, and they are worth nearly the same."""
    return (
        suit_of(one) == suit_of(other)
        and r.stronger_out(one) == r.stronger_out(other)
        and r.takes_trick(one) == r.takes_trick(other)
        and abs(points(one, r.trump) - points(other, r.trump)) <= _SMALL_CHANGE
    )


def _counted(r: SecondReading, best: Card, losses: dict[Card, int]) -> dict[Card, int]:
    """The network's values are rough, so what can be counted overrules them."""
    legal = r.view.legal
    if is_beaten(r, 0) or len(legal) == 1:
        return {card: 0 for card in legal}
    if r.tricks_left > 2:
        return {c: min([losses[o] for o in legal if are_alike(r, c, o)]) for c in legal}
    other = legal[legal[0] == best]
    gains = [gain if best == legal[0] else -gain for gain in LastTricks(r).gains()]
    counted = sum(gains) // len(gains)
    # The count ignores the auction, so unless it holds in every layout the network must agree.
    return {best: 0, other: max(0, counted if min(gains) >= 0 else min(counted, losses[other]))}
