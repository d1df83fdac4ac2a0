"""Principles for the auction."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...bidding import BIDS, CAPOT, COINCHE, HIGHEST_BID, PASS, SURCOINCHE, Call, bid
from ...cards import Suit
from ...seats import Seat, partner_of
from .valuing import (
    assets_of,
    candidate_trumps,
    defence_value,
    highest_safe_bid,
    holds_trumps,
    opening_value,
    promise,
    support_value,
)

if TYPE_CHECKING:
    from ...view import View

_COINCHE_THRESHOLD: Final = 100
_SURCOINCHE_MARGIN: Final = 30
_CLEARLY_BETTER: Final = 20


def surcoinche_with_margin(view: View) -> Call | None:
    contract = view.auction.contract
    if contract is None or SURCOINCHE not in view.legal:
        return None
    assets = assets_of(view.hand, contract.trump)
    is_safe = assets.jack and promise(assets) >= contract.value + _SURCOINCHE_MARGIN
    return SURCOINCHE if is_safe else None


def coinche_on_trumps(view: View) -> Call | None:
    """The higher the bid, the less it takes; but never without a holding in trumps."""
    contract = view.auction.contract
    if contract is None or COINCHE not in view.legal:
        return None
    assets = assets_of(view.hand, contract.trump)
    if not holds_trumps(assets):
        return None
    is_beatable = defence_value(assets) + contract.value // 2 >= _COINCHE_THRESHOLD
    return COINCHE if is_beatable or contract.value == CAPOT else None


def support_partner(view: View) -> Call | None:
    """Adds the hand's assets to the partner's bid, once, so that they never bid each other up."""
    offers = _bids_by(view, partner_of(view.seat))
    if not offers:
        return None
    value, trump = offers[-1]
    if trump in [suit for _, suit in _bids_by(view, view.seat)]:
        return None
    raised = min(HIGHEST_BID, value + support_value(assets_of(view.hand, trump)))
    return _if_legal(view, raised, trump)


def open_best_suit(view: View) -> Call | None:
    """Names a suit once. Over the partner, only with a clearly better hand."""
    partner = partner_of(view.seat)
    named = [suit for _, suit in _bids_by(view, view.seat) + _bids_by(view, partner)]
    hands = [(assets_of(view.hand, s), s) for s in candidate_trumps(view.hand) if s not in named]
    openings = [(opening_value(assets), promise(assets), suit) for assets, suit in hands]
    if not openings:
        return None
    value, _, trump = max(openings)
    standing = view.auction.contract
    if value == 0:
        return None
    if standing is not None and standing.taker == partner:
        is_better = value >= standing.value + _CLEARLY_BETTER
        return _if_legal(view, value, trump) if is_better else None
    if standing is not None and value == standing.value:
        # Worth one step more than the hand would have opened, if its points allow.
        value = min(value + 10, highest_safe_bid(assets_of(view.hand, trump)))
    return _if_legal(view, value, trump)


def nothing_to_add(view: View) -> Call:
    return PASS


def _bids_by(view: View, seat: Seat) -> list[tuple[int, Suit]]:
    return [BIDS[call] for caller, call in view.auction.calls if caller == seat and call in BIDS]


def _if_legal(view: View, value: int, trump: Suit) -> Call | None:
    call = bid(value, trump)
    return call if call in view.legal else None


CALLING: Final = (
    surcoinche_with_margin,
    coinche_on_trumps,
    support_partner,
    open_best_suit,
    nothing_to_add,
)
