"""`expert-1`: networks trained by self-play, which see the view and nothing else."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import strength
from .. import classique
from ..choice import Choice
from ..memory import Memory
from .kernel import PLAYING_NETWORK, Kernel
from .sight import sight_of_play, suit_slots

if TYPE_CHECKING:
    from ...view import View

__all__ = ["Expert", "Kernel"]


class Expert:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def __call__(self, view: View) -> Choice:
        if len(view.legal) == 1 or view.auction.turn is not None:
            return classique.choose(view)
        memory = Memory(view)
        slots = suit_slots(memory)
        outputs = self._kernel(PLAYING_NETWORK, sight_of_play(memory, slots))
        ranked = [
            (outputs[slots.index(c[1]) * 8 + 7 - strength(c, memory.trump)], c) for c in view.legal
        ]
        return Choice(move=max(ranked)[1], principle="best_by_experience")
