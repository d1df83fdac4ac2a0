"""The expert's calls: the best forecast among those that the conventions allow."""

from typing import Final, TypeAlias

from ...bidding import CAPOT, COINCHE, HIGHEST_BID, PASS, SURCOINCHE, Call, bid
from ...view import View
from ..choice import Choice
from ..knowledge.assets import STEP, assets_of, holds_trumps, support
from ..knowledge.stakes import coinche_to_save_the_game, doubling_can_help, enough_to_win
from ..network.kernel import Kernel
from .conventions import bid_to_support, capot_suit, lowest_in_new_suit, new_suits, openings
from .forecast import Forecast

Option: TypeAlias = tuple[Call, int, str]
"""A call, what to add to its forecast, and its principle."""

# A forecast stops at the call. These are added to it, in points, for what comes after.
_OPENING: Final = (15, 15, 25, 40)
"""By seat: a pass may leave the contract to the others, or end in a dull new deal."""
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


def _doubles(view: View) -> list[Option]:
    contract = view.auction.contract
    if contract is None or not doubling_can_help(view):
        return []
    assets = assets_of(view.hand, contract.trump)
    if contract.stake > 1:
        return [(SURCOINCHE, _SURCOINCHE, "surcoinche_with_margin")] if assets.jack else []
    return [(COINCHE, _COINCHE, "coinche_on_trumps")] if holds_trumps(assets) else []


def _raises(view: View) -> list[Option]:
    capot = capot_suit(view)
    options = [] if capot is None else [(bid(CAPOT, capot), 0, "capot_to_outbid")]
    offer = bid_to_support(view)
    if offer is not None:
        value, trump = offer
        top = min(HIGHEST_BID, value + support(assets_of(view.hand, trump)))
        for steps, raised in enumerate(range(value + STEP, top + 1, STEP)):
            options.append((bid(raised, trump), _SUPPORT + _EACH_STEP * steps, "support_partner"))
    return options


def _new_suits(view: View) -> list[Option]:
    lowest, suits = lowest_in_new_suit(view), [card[1] for card in view.hand]
    extra = 0 if view.auction.contract else _OPENING[len(view.auction.calls)]
    return [
        (bid(value, trump), extra + _EACH_STEP * (value - lowest) // STEP, "open_best_suit")
        for trump in new_suits(view)
        if suits.count(trump) > 1
        for value in openings(assets_of(view.hand, trump))
        if value >= lowest
    ]
