"""The order in which the principles of the card play are asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..choice import Choice
from ..classique.following import FOLLOWING
from ..classique.leading import ATTACKING_LEADS, DEFENDING_LEADS
from ..club.reading import ClubReading

if TYPE_CHECKING:
    from ...view import View


def choose_card(view: View) -> Choice:
    r = ClubReading(view)
    leads = ATTACKING_LEADS if r.attacking else DEFENDING_LEADS
    for principle in FOLLOWING if r.led else leads:
        card = principle(r)
        if card is not None:
            return Choice(move=card, principle=principle.__name__)
    raise AssertionError("the last principle of each list always gives a move")
