"""The expert's calls: the best forecast among those that the conventions allow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bidding import CAPOT, COINCHE, HIGHEST_BID, PASS, SURCOINCHE, Call, bid
from ...scoring import DEAL_POINTS
from ..choice import Choice
from ..classique.calling import coinche_to_save_the_game, enough_to_win
from ..conventions import (
    STEP,
    assets_of,
    bid_to_support,
    capot_suit,
    holds_trumps,
    lowest_in_new_suit,
    new_suits,
    openings,
    support,
)
from ..stakes import we_win_with
from .forecast import Forecast

if TYPE_CHECKING:
    from ...view import View
    from .kernel import Kernel

# A forecast stops at the call. These are added to it, in points, for what comes after.
_OPENING: Final = (15, 15, 25, 40)
"""By seat: a pass may leave the contract to the others, or end in a dull new deal."""
_OVERCALL: Final = 0
_SUPPORT: Final = 12
_EACH_STEP: Final = 6
"""A full bid tells the partner more, and leaves the opponents less room."""
_COINCHE: Final = -10
_SURCOINCHE: Final = -30


def choose_call(view: View, kernel: Kernel) -> Choice:
    if enough_to_win(view):
        return Choice(move=PASS, principle=enough_to_win.__name__)
    options = _doubles(view) + _raises(view) + _new_suits(view)
    options = [option for option in options if option[0] in view.legal]
    if options:
        forecast = Forecast(view, kernel)
        worth, call, principle = max(
            [(forecast.value(call) + extra, call, principle) for call, extra, principle in options]
        )
        if worth > forecast.value(PASS):
            return Choice(move=call, principle=principle)
    if coinche_to_save_the_game(view):
        return Choice(move=COINCHE, principle=coinche_to_save_the_game.__name__)
    return Choice(move=PASS, principle="nothing_to_add")


def _doubles(view: View) -> list[tuple[Call, int, str]]:
    contract = view.auction.contract
    if contract is None:
        return []
    assets = assets_of(view.hand, contract.trump)
    if contract.stake > 1:
        is_of_use = assets.jack and not we_win_with(view, 2 * contract.value)
        return [(SURCOINCHE, _SURCOINCHE, "surcoinche_with_margin")] if is_of_use else []
    is_of_use = holds_trumps(assets) and not we_win_with(view, DEAL_POINTS + contract.value)
    return [(COINCHE, _COINCHE, "coinche_on_trumps")] if is_of_use else []


def _raises(view: View) -> list[tuple[Call, int, str]]:
    capot = capot_suit(view)
    options = [] if capot is None else [(bid(CAPOT, capot), 0, "capot_to_outbid")]
    offer = bid_to_support(view)
    if offer is not None:
        value, trump = offer
        top = min(HIGHEST_BID, value + support(assets_of(view.hand, trump)))
        for steps, raised in enumerate(range(value + STEP, top + 1, STEP)):
            options.append((bid(raised, trump), _SUPPORT + _EACH_STEP * steps, "support_partner"))
    return options


def _new_suits(view: View) -> list[tuple[Call, int, str]]:
    lowest, suits = lowest_in_new_suit(view), [card[1] for card in view.hand]
    extra = _OVERCALL if view.auction.contract else _OPENING[len(view.auction.calls)]
    return [
        (bid(value, trump), extra + _EACH_STEP * (value - lowest) // STEP, "open_best_suit")
        for trump in new_suits(view)
        if suits.count(trump) > 1
        for value in openings(assets_of(view.hand, trump))
        if value >= lowest
    ]
