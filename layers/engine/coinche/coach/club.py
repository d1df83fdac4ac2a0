"""Calls at a table that follows the club's conventions, which the coach's own expert does not.

There the better call is `classique-2`'s, and the expert's forecasts only put a figure on the gap.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..bidding import BIDS, CAPOT, Call
from ..bots import promises_at
from ..bots.club.conventions import count_with_fit, has_no_loser, offers_of
from ..bots.club.promises import AGAIN, OPENING, REBID, Shown, promises_of
from ..bots.conventions import assets_of
from ..bots.stakes import we_win_with
from ..seats import partner_of
from .reasons import coinches_without_trumps

if TYPE_CHECKING:
    from ..cards import Suit
    from ..view import View


def is_followed_by(bots: str) -> bool:
    return promises_at(bots) is promises_of


def is_defensible(view: View, call: Call) -> bool:
    """A bid within the conventions, or one stretched to reach 1000."""
    if call not in BIDS:
        return False
    value, trump = BIDS[call]
    return value in _allowed_values(view, trump) or we_win_with(view, value)


def bids_beyond_hand(view: View, call: Call) -> bool:
    if call not in BIDS:
        return False
    (value, trump), shown = BIDS[call], Shown(view.auction)
    if value <= max([0] + _allowed_values(view, trump)):
        return False
    if value == CAPOT:
        return not has_no_loser(view.hand, trump)
    # A bot bids its suit again by one step only, and when pushed: the hand may well be worth more.
    is_repeated = shown.kind_of(view.seat, value, trump) in (AGAIN, REBID)
    count = count_with_fit(assets_of(view.hand, trump))
    return not is_repeated or count < shown.count_for(view.seat, value, trump)


def outbids_partner(view: View, call: Call) -> bool:
    """Another suit over the partner's, without a clearly better hand."""
    standing = view.auction.contract
    if call not in BIDS or standing is None or standing.taker != partner_of(view.seat):
        return False
    value, trump = BIDS[call]
    is_new = Shown(view.auction).kind_of(view.seat, value, trump) == OPENING
    return is_new and not _allowed_values(view, trump)


CALLING_HABITS: Final = (outbids_partner, bids_beyond_hand, coinches_without_trumps)


def _allowed_values(view: View, trump: Suit) -> list[int]:
    return [offer.value for offer in offers_of(view, Shown(view.auction)) if offer.trump == trump]
