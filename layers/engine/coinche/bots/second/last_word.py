"""What counting overrules in the third ids' choice of a card."""

from typing import Final

from ..choice import Choice
from ..knowledge.reading import Reading
from ..knowledge.sure_cards import give_the_cheaper, take_sure_tricks

_COUNTED: Final = ("count_last_tricks", "count_the_ending", "settle_contract")
"""These may give the dearer card for a reason."""


def with_last_word(r: Reading, choice: Choice) -> Choice:
    if choice.principle in _COUNTED:
        return choice
    for principle in (take_sure_tricks, give_the_cheaper):
        card = principle(r, choice.move)
        if card is not None:
            return Choice(move=card, principle=principle.__name__)
    return choice
