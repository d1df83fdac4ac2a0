"""Whether a hand is good enough for a bid that the conventions allow."""

from typing import Final

from ...bidding import LOWEST_BID
from ...cards import Suit
from ...scoring import TARGET
from ...seats import left_of, partner_of, right_of, side_of
from ...view import View
from ..knowledge.assets import STEP, Assets, promise
from ..knowledge.stakes import we_win_with
from .conventions import Offer
from .promises import COMPETE, EVERY_TRICK, OPENING, OVERCALL, RAISE, REBID, Shown

# All of these are on the scale of `promise`, and were tuned together on games between the bots.
_EACH_TEN_OF_PARTNERS: Final = 7
_TO_OPEN: Final = (100, 100, 96, 94)
"""By the passes before it. Lighter openings lose to a pair that only waits for them to fail."""
_NEEDS: Final = {
    OPENING: (90, 8),
    OVERCALL: (84, 4),
    RAISE: (26, 7),
    COMPETE: (26, 7),
    REBID: (84, 6),
}
"""What each kind of bid needs at 80, and for each step above."""
_IN_THEIR_SUIT: Final = 24
_WHEN_AHEAD: Final = 12
_TO_SAVE_THE_GAME: Final = -15
_TO_WIN_THE_GAME: Final = -10
_USUAL_DEFENCE: Final = 40
"""What the defence keeps of a made contract, more often than not."""


def worth_of(view: View, shown: Shown, trump: Suit, assets: Assets) -> int:
    partners = shown.counts[partner_of(view.seat)].get(trump, 0)
    return promise(assets) + _EACH_TEN_OF_PARTNERS * partners // STEP


def is_worth_bidding(view: View, shown: Shown, offer: Offer) -> bool:
    if offer.kind == EVERY_TRICK:
        return True
    worth = worth_of(view, shown, offer.trump, offer.assets)
    return worth >= _need(view, shown, offer) + _for_the_game(view, offer)


def _need(view: View, shown: Shown, offer: Offer) -> int:
    need, each_step = _NEEDS[offer.kind]
    if view.auction.contract is None:
        need = _TO_OPEN[len(view.auction.calls)]
    opponents = (left_of(view.seat), right_of(view.seat))
    is_theirs = any(offer.trump in shown.counts[seat] for seat in opponents)
    need += _IN_THEIR_SUIT * (is_theirs and offer.kind in (OPENING, OVERCALL))
    return need + each_step * (offer.value - LOWEST_BID) // STEP


def _for_the_game(view: View, offer: Offer) -> int:
    if _they_would_win(view):
        return _TO_SAVE_THE_GAME
    if _can_sit_back(view):
        return _WHEN_AHEAD
    return _TO_WIN_THE_GAME * we_win_with(view, offer.value)


def _can_sit_back(view: View) -> bool:
    """Close to the target, defending is enough, and only a failed contract can lose the game."""
    return view.auction.contract is not None and we_win_with(view, _USUAL_DEFENCE)


def _they_would_win(view: View) -> bool:
    standing, theirs = view.auction.contract, 1 - side_of(view.seat)
    if standing is None or side_of(standing.taker) != theirs:
        return False
    return view.totals[theirs] + standing.value >= TARGET
