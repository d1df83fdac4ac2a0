"""`expert-3`: `expert-2`, with counting that has the last word."""

from ...view import View
from ..choice import Bot, Choice
from ..network.kernel import Kernel
from .expert import Expert
from .inference import SecondReading
from .last_word import with_last_word


class CountingExpert:
    def __init__(self, kernel: Kernel) -> None:
        self._expert = Expert(kernel)

    def __call__(self, view: View) -> Choice:
        choice = self._expert(view)
        if len(view.legal) == 1 or view.auction.turn is not None:
            return choice
        return with_last_word(SecondReading(view), choice)

    def values(self, view: View) -> list[tuple[str, int]]:
        return self._expert.values(view)


def new_bot(kernel: Kernel) -> Bot:
    return CountingExpert(kernel)
