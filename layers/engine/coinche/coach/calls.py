"""What a call gives away. The expert values a call as if no bid followed it, but some do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..bidding import BIDS, PASS, Call, make_call
from ..bots import classique
from ..bots.conventions import bid_to_support
from ..bots.stakes import we_win_with
from ..scoring import TARGET
from ..seats import side_of
from .reasons import bids_beyond_hand

if TYPE_CHECKING:
    from ..view import View

_FORECAST_NOISE: Final = 15
"""Under this, the forecasts do not even say which of two calls is the better."""
_NOISE: Final = 40
_GAP_IF_DEFENSIBLE: Final = 100
_USUAL_DEFENCE: Final = 40
"""What the defence keeps of a made contract, more often than not."""


def cost_of_call(view: View, played: Call, better: Call, values: dict[Call, int]) -> int:
    """In points of the deal's margin. 0 where the coach should say nothing."""
    gap = values[better] - values[played]
    if gap < _FORECAST_NOISE or _plays_for_the_game(view, played):
        return 0
    if gap < _GAP_IF_DEFENSIBLE and _is_defensible(view, played):
        return 0
    cost = _worth(better, values) - _worth(played, values)
    if played == PASS and better in BIDS and make_call(view.auction, PASS).turn is not None:
        # The partner may still bid, or the turn come back.
        cost //= 2
    return cost if cost >= _NOISE else 0


def _worth(call: Call, values: dict[Call, int]) -> int:
    """A bid that should lose gets coinched, or raised by a partner who trusts it."""
    return 2 * values[call] if call in BIDS and values[call] < 0 else values[call]


def _plays_for_the_game(view: View, played: Call) -> bool:
    """Near 1000, a pass that is enough to win, or any try when a pass would lose."""
    if played == PASS:
        return we_win_with(view, _USUAL_DEFENCE)
    standing, them = view.auction.contract, 1 - side_of(view.seat)
    is_theirs = standing is not None and side_of(standing.taker) == them
    gain = standing.value if standing is not None and is_theirs else _USUAL_DEFENCE
    return view.totals[them] + gain >= TARGET and view.totals[them] + gain > view.totals[1 - them]


def _is_defensible(view: View, played: Call) -> bool:
    """A club player's call, a raise within the conventions, or a bid stretched to reach 1000."""
    if played == classique.choose(view).move:
        return True
    if played not in BIDS:
        return False
    (value, trump), offer = BIDS[played], bid_to_support(view)
    is_raise = offer is not None and offer[1] == trump
    return we_win_with(view, value) or (is_raise and not bids_beyond_hand(view, played))
