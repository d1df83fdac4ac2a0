"""Principles for the auction."""

from typing import Final

from ...bidding import COINCHE, LOWEST_BID, PASS, SURCOINCHE, Call, Contract, bid
from ...seats import partner_of, side_of
from ...view import View
from ..choice import Choice
from ..knowledge.assets import STEP, assets_of, defence_value, holds_trumps
from ..knowledge.stakes import coinche_to_save_the_game, doubling_can_help, enough_to_win
from .conventions import PRINCIPLES, Offer, can_surcoinche, offers_of
from .daring import is_worth_bidding, worth_of
from .promises import COMPETE, OVERCALL, RAISE, REBID, Shown

_DEFENCE_TO_COINCHE: Final = 54
_DEFENCE_PER_STEP: Final = 3
_OVERBID: Final = 140
"""From here on, one trump trick for the defence is usually enough."""
_PARTNER_HAS_BID: Final = 4
_ONLY_PUSHED_UP: Final = -4
_CLEAR_LEAD: Final = 150
_WHEN_BEHIND: Final = 7
"""A side that trails needs a swing, and one that leads does not."""
_SURCOINCHE_MARGIN: Final = 28


def choose_call(view: View) -> Choice:
    shown, contract = Shown(view.auction), view.auction.contract
    if enough_to_win(view):
        return Choice(move=PASS, principle=enough_to_win.__name__)
    if contract is not None and doubling_can_help(view):
        for doubling in (surcoinche_with_margin, coinche_on_trumps):
            call = doubling(view, shown, contract)
            if call is not None:
                return Choice(move=call, principle=doubling.__name__)
    offer = best_offer(view, shown)
    if offer is not None:
        return Choice(move=bid(offer.value, offer.trump), principle=PRINCIPLES[offer.kind])
    if coinche_to_save_the_game(view):
        return Choice(move=COINCHE, principle=coinche_to_save_the_game.__name__)
    return Choice(move=PASS, principle="nothing_to_add")


def surcoinche_with_margin(view: View, shown: Shown, contract: Contract) -> Call | None:
    if SURCOINCHE not in view.legal:
        return None
    assets = assets_of(view.hand, contract.trump)
    margin = worth_of(view, shown, contract.trump, assets) - contract.value
    return SURCOINCHE if can_surcoinche(assets) and margin >= _SURCOINCHE_MARGIN else None


def coinche_on_trumps(view: View, shown: Shown, contract: Contract) -> Call | None:
    """The higher the bid, the less it takes; but never without a holding in trumps."""
    if COINCHE not in view.legal:
        return None
    assets = assets_of(view.hand, contract.trump)
    last_kind = [kind for kind, _ in shown.promises if kind != PASS][-1]
    lead = view.totals[side_of(view.seat)] - view.totals[side_of(contract.taker)]
    defence = (
        defence_value(assets)
        + _PARTNER_HAS_BID * bool(shown.counts[partner_of(view.seat)])
        + _ONLY_PUSHED_UP * (last_kind in (OVERCALL, COMPETE, REBID))
        + _WHEN_BEHIND * ((lead <= -_CLEAR_LEAD) - (lead >= _CLEAR_LEAD))
    )
    needed = _DEFENCE_TO_COINCHE - _DEFENCE_PER_STEP * (contract.value - LOWEST_BID) // STEP
    is_beatable = contract.value >= _OVERBID or defence >= needed
    return COINCHE if holds_trumps(assets) and is_beatable else None


def best_offer(view: View, shown: Shown) -> Offer | None:
    """The partner's suit before a new one, then the best suit, as high as it is worth."""
    offers = [o for o in offers_of(view, shown) if is_worth_bidding(view, shown, o)]
    if not offers:
        return None
    return max(
        offers,
        key=lambda o: (
            o.kind in (RAISE, COMPETE),
            worth_of(view, shown, o.trump, o.assets),
            o.value,
            o.trump,
        ),
    )
