"""The coach: what the expert plays from a view, and what another move gives away.

It is given views only, so it cannot judge by a card that the player could not see.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from ..bots import classique
from ..bots.choice import Choice
from ..bots.expert import Expert
from .calls import cost_of_call
from .cards import cost_of_card
from .reasons import NO_PRINCIPLE, reason_for

if TYPE_CHECKING:
    from ..bots.expert import Kernel
    from ..view import View

COACH_BOT: Final = "expert-1"
"""The thresholds were set on this bot's values."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Verdict:
    cost: int
    """About how many points of the deal's margin the move gives away, on average."""
    reason: str | None
    """A principle behind the expert's move, or a habit that the move played breaks."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Assessment:
    expert: str
    verdict: Verdict | None
    """None if the move is the expert's, or too close to it to tell."""


class Coach:
    def __init__(self, kernel: Kernel) -> None:
        """Takes the kernel of `COACH_BOT`'s weights."""
        self._expert = Expert(kernel)

    def assess(self, view: View, move: str) -> Assessment:
        """Judges one of the view's legal moves."""
        better = self._expert(view)
        if better.move == move:
            return Assessment(expert=move, verdict=None)
        cost_of = cost_of_card if view.auction.turn is None else cost_of_call
        cost = cost_of(view, move, better.move, dict(self._expert.values(view)))
        verdict = Verdict(cost=cost, reason=reason_for(view, move, better)) if cost else None
        return Assessment(expert=better.move, verdict=verdict)

    def hint(self, view: View) -> Choice:
        """A move that `assess` leaves unmarked: `classique`'s if it can, as its reason is known."""
        usual = classique.choose(view)
        if self.assess(view, usual.move).verdict is None:
            return usual
        better = self._expert(view)
        is_call = view.auction.turn is not None
        return better if is_call else Choice(move=better.move, principle=NO_PRINCIPLE)
