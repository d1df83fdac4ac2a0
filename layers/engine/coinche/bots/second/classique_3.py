"""`classique-3`: `classique-2`, with second thoughts, and counting that has the last word."""

from ...view import View
from ..choice import Bot, Choice
from . import classique
from .inference import SecondReading
from .last_word import with_last_word
from .playing import card_for
from .second_thoughts import SECOND_THOUGHTS


def choose(view: View) -> Choice:
    if len(view.legal) == 1 or view.auction.turn is not None:
        return classique.choose(view)
    r = SecondReading(view)
    choice = card_for(r)
    if choice.principle in SECOND_THOUGHTS:
        thought = SECOND_THOUGHTS[choice.principle]
        card = thought(r, choice.move)
        choice = choice if card is None else Choice(move=card, principle=thought.__name__)
    return with_last_word(r, choice)


def new_bot() -> Bot:
    return choose
