"""`expert-2`: two small networks value its moves, and a club's manners choose among the best."""

from ...view import View
from ..choice import FORCED, Bot, Choice
from ..network.kernel import Kernel
from .expert_calls import call_values, choose_call
from .expert_cards import card_values, choose_card


class Expert:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def __call__(self, view: View) -> Choice:
        if len(view.legal) == 1:
            return Choice(move=view.legal[0], principle=FORCED)
        choose = choose_card if view.auction.turn is None else choose_call
        return choose(view, self._kernel)

    def values(self, view: View) -> list[tuple[str, int]]:
        """Each legal move, with what the seat's side can expect after it, in points.

        For a card that is the deal's margin. For a call it is the margin that would move the
        chance of winning the game as far, with the rest of the auction taken into account.
        """
        if not view.legal:
            return []
        values_of = card_values if view.auction.turn is None else call_values
        values = values_of(view, self._kernel)
        return [(move, values[move]) for move in view.legal]


def new_bot(kernel: Kernel) -> Bot:
    return Expert(kernel)
