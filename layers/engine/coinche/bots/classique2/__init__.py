# Frozen: stored games replay with this file, so never edit it. See coinche/bots/README.md.
"""`classique-2`: a club player. It follows the first principle, in order, that gives a move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..choice import Choice
from .calling import choose_call
from .playing import choose_card

if TYPE_CHECKING:
    from ...view import View


def choose(view: View) -> Choice:
    if len(view.legal) == 1:
        return Choice(move=view.legal[0], principle="forced")
    return choose_card(view) if view.auction.turn is None else choose_call(view)
