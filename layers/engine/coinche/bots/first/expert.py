"""`expert-1`: two small networks, one for the cards and one for the calls, that see the view."""

from ...view import View
from ..choice import FORCED, Bot, Choice
from ..network.kernel import Kernel
from .expert_calls import choose_call
from .expert_cards import card_values, choose_card
from .forecast import Forecast


class Expert:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def __call__(self, view: View) -> Choice:
        if len(view.legal) == 1:
            return Choice(move=view.legal[0], principle=FORCED)
        choose = choose_card if view.auction.turn is None else choose_call
        return choose(view, self._kernel)

    def values(self, view: View) -> list[tuple[str, int]]:
        """Each legal move, with the deal's expected margin for the seat's side, in points.

        A call is valued as if no bid followed it.
        """
        if not view.legal:
            return []
        if view.auction.turn is None:
            values = card_values(view, self._kernel)
            return [(card, values[card]) for card in view.legal]
        forecast = Forecast(view, self._kernel)
        return [(call, forecast.value(call)) for call in view.legal]


def new_bot(kernel: Kernel) -> Bot:
    return Expert(kernel)
