"""`classique-2`: a club player. It follows the first principle, in order, that gives a move."""

from ...view import View
from ..choice import FORCED, Bot, Choice
from .calling import choose_call
from .playing import choose_card


def choose(view: View) -> Choice:
    if len(view.legal) == 1:
        return Choice(move=view.legal[0], principle=FORCED)
    return choose_card(view) if view.auction.turn is None else choose_call(view)


def new_bot() -> Bot:
    return choose
