"""Principles for the auction."""

from typing import Final

from ...bidding import CAPOT, COINCHE, HIGHEST_BID, LOWEST_BID, PASS, SURCOINCHE, Call, bid
from ...cards import Suit
from ...view import View
from ..knowledge.assets import STEP, assets_of, defence_value, holds_trumps, promise, support
from ..knowledge.stakes import (
    coinche_to_save_the_game,
    doubling_can_help,
    enough_to_win,
    we_win_with,
)
from .conventions import bid_to_support, capot_suit, lowest_in_new_suit, new_suits, openings

# A made 80 nets about 28 and a failed one costs 242, so a bid needs points to spare. The last
# seats ask for less, or too many deals would be passed out.
_PROMISE_TO_OPEN: Final = (100, 100, 95, 91)
_PROMISE_TO_OVERCALL: Final = 92
_PROMISE_PER_STEP: Final = 6
_DEFENCE_TO_COINCHE: Final = 51
_DEFENCE_PER_STEP: Final = 3
_OVERBID: Final = 140
"""From here on, one trump trick for the defence is usually enough."""
_SURCOINCHE_MARGIN: Final = 30
_USUAL_DEFENCE: Final = 40
"""What the defence keeps of a made contract, more often than not."""
_CAUTION_WHEN_AHEAD: Final = 12


def surcoinche_with_margin(view: View) -> Call | None:
    contract = view.auction.contract
    if contract is None or SURCOINCHE not in view.legal or not doubling_can_help(view):
        return None
    assets = assets_of(view.hand, contract.trump)
    is_safe = assets.jack and promise(assets) >= contract.value + _SURCOINCHE_MARGIN
    return SURCOINCHE if is_safe else None


def coinche_on_trumps(view: View) -> Call | None:
    """The higher the bid, the less it takes; but never without a holding in trumps."""
    contract = view.auction.contract
    if contract is None or COINCHE not in view.legal or not doubling_can_help(view):
        return None
    assets = assets_of(view.hand, contract.trump)
    needed = _DEFENCE_TO_COINCHE - _DEFENCE_PER_STEP * (contract.value - LOWEST_BID) // STEP
    is_beatable = contract.value >= _OVERBID or defence_value(assets) >= needed
    return COINCHE if holds_trumps(assets) and is_beatable else None


def support_partner(view: View) -> Call | None:
    """Adds the hand's assets to the partner's bid, once, so that they never bid each other up."""
    offer = bid_to_support(view)
    if offer is None:
        return None
    value, trump = offer
    total = value + support(assets_of(view.hand, trump))
    return _if_legal(view, min(HIGHEST_BID, total), trump)


def open_best_suit(view: View) -> Call | None:
    """Names a suit once. Over the partner, only with a clearly better hand."""
    lowest, needed = lowest_in_new_suit(view), _promise_needed(view)
    suits = [card[1] for card in view.hand]
    shortest = 2 if view.auction.contract is None else 3
    offers: list[tuple[int, int, Suit]] = []
    for trump in new_suits(view):
        if suits.count(trump) < shortest:
            continue
        assets = assets_of(view.hand, trump)
        spare = promise(assets) - needed
        if assets.trumps >= 5:
            spare = max(0, spare)
        highest = LOWEST_BID + spare // _PROMISE_PER_STEP * STEP
        offers += [
            (spare, value, trump) for value in openings(assets) if lowest <= value <= highest
        ]
    if not offers:
        return None
    _, value, trump = max(offers)
    return _if_legal(view, value, trump)


def capot_to_outbid(view: View) -> Call | None:
    trump = capot_suit(view)
    return None if trump is None else _if_legal(view, CAPOT, trump)


def nothing_to_add(view: View) -> Call:
    return PASS


def _promise_needed(view: View) -> int:
    if view.auction.contract is None:
        return _PROMISE_TO_OPEN[len(view.auction.calls)]
    # Close to the target, defending is enough, and only a failed contract can lose the game.
    return _PROMISE_TO_OVERCALL + _CAUTION_WHEN_AHEAD * we_win_with(view, _USUAL_DEFENCE)


def _if_legal(view: View, value: int, trump: Suit) -> Call | None:
    call = bid(value, trump)
    return call if call in view.legal else None


CALLING: Final = (
    surcoinche_with_margin,
    enough_to_win,
    coinche_on_trumps,
    capot_to_outbid,
    support_partner,
    open_best_suit,
    coinche_to_save_the_game,
    nothing_to_add,
)
