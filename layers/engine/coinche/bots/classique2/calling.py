"""Principles for the auction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bidding import PASS, bid
from ..choice import Choice
from ..classique.calling import coinche_on_trumps, surcoinche_with_margin
from ..classique.valuing import promise
from ..club.conventions import is_owed, offers_of
from ..club.promises import OPENING, OVERCALL, Shown
from ..stakes import coinche_to_save_the_game, enough_to_win

if TYPE_CHECKING:
    from ...view import View


def choose_call(view: View) -> Choice:
    for principle in (surcoinche_with_margin, enough_to_win, coinche_on_trumps):
        call = principle(view)
        if call is not None:
            return Choice(move=call, principle=principle.__name__)
    offers = [
        (offer.kind not in (OPENING, OVERCALL), offer.value, offer.trump)
        for offer in offers_of(view, Shown(view.auction))
        if offer.kind not in (OPENING, OVERCALL)
        or is_owed(offer)
        or promise(offer.assets) >= 48 + offer.value * 6 // 10
    ]
    if offers:
        is_support, value, trump = max(offers)
        name = "support_partner" if is_support else "open_best_suit"
        return Choice(move=bid(value, trump), principle=name)
    if coinche_to_save_the_game(view):
        return Choice(move="coinche", principle=coinche_to_save_the_game.__name__)
    return Choice(move=PASS, principle="nothing_to_add")
