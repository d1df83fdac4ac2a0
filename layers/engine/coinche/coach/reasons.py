"""Why the expert's move is better, where one of a player's own rules says so.

A network gives no reasons. One is named only if it tells the two moves apart: a habit that the
move played breaks and the expert's keeps, or a principle that picks the expert's move and could
not be said of the other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..bidding import BIDS, COINCHE, Call
from ..bots import classique
from ..bots.conventions import (
    assets_of,
    bids_by,
    capot_suit,
    holds_trumps,
    lowest_in_new_suit,
    openings,
    support,
)
from ..bots.habits import breaches
from ..bots.reading import CERTAIN, Reading
from ..cards import Card, Suit, points, suit_of
from ..seats import partner_of
from .cards import SMALL_CHANGE

if TYPE_CHECKING:
    from ..bots.choice import Choice
    from ..view import View

NO_PRINCIPLE: Final = "best_by_experience"


def bids_beyond_hand(view: View, call: Call) -> bool:
    if call not in BIDS:
        return False
    value, trump = BIDS[call]
    return value > _highest_bid(view, trump) and trump != capot_suit(view)


def outbids_partner(view: View, call: Call) -> bool:
    """Another suit over the partner's, without a clearly better hand."""
    standing = view.auction.contract
    if call not in BIDS or standing is None or standing.taker != partner_of(view.seat):
        return False
    trump = BIDS[call][1]
    return trump != standing.trump and _highest_bid(view, trump) < lowest_in_new_suit(view)


def coinches_without_trumps(view: View, call: Call) -> bool:
    standing = view.auction.contract
    if call != COINCHE or standing is None:
        return False
    return not holds_trumps(assets_of(view.hand, standing.trump))


CALLING_HABITS: Final = (outbids_partner, bids_beyond_hand, coinches_without_trumps)


def reason_for(view: View, played: str, better: Choice) -> str | None:
    if view.auction.turn is None:
        return _reason_for_card(Reading(view), played, better.move)
    for habit in CALLING_HABITS:
        if habit(view, played):
            return habit.__name__
    # Neither says why a bid that the conventions allow was too high.
    is_same_suit = played in BIDS and better.move in BIDS and played[-1] == better.move[-1]
    return None if is_same_suit or better.principle == "nothing_to_add" else better.principle


def _highest_bid(view: View, trump: Suit) -> int:
    """The most that the hand and the partner's first bid in this suit promise together."""
    mine, its = (
        [value for value, suit in bids_by(view.auction, seat) if suit == trump]
        for seat in (view.seat, partner_of(view.seat))
    )
    assets = assets_of(view.hand, trump)
    if its and (not mine or its[0] < mine[0]):
        return its[0] + support(assets)
    return max([0] + openings(assets)) + (its[0] - mine[0] if its else 0)


def _reason_for_card(r: Reading, played: Card, better: Card) -> str | None:
    broken = breaches(r, played)
    # Of two habits of leading, the later is the more particular.
    for habit in broken if r.led else reversed(broken):
        if not habit(r, better):
            return habit.__name__
    usual = classique.choose(r.view)
    is_alike = suit_of(usual.move) == suit_of(better) and (
        r.takes_trick(usual.move) == r.takes_trick(better)
        and r.is_master(usual.move) == r.is_master(better)
        and points(usual.move, r.trump) == points(better, r.trump)
    )
    return (
        usual.principle if is_alike and _tells_apart(r, usual.principle, played, better) else None
    )


def _tells_apart(r: Reading, principle: str, played: Card, better: Card) -> bool:
    spent = points(played, r.trump) - points(better, r.trump)
    if principle in ("play_low", "lead_low"):
        return spent > SMALL_CHANGE
    if principle == "load_partners_trick":
        return spent < -SMALL_CHANGE
    if principle == "leave_trick_to_partner":
        return r.takes_trick(played) and not r.takes_trick(better)
    if principle in ("win_trick", "force_a_higher_card"):
        return not r.takes_trick(played) or (
            principle == "win_trick" and not r.should_hold(played, CERTAIN - 1)
        )
    if principle in ("cash_master", "draw_trumps", "draw_last_trump"):
        return not r.is_master(played)
    return principle == "wait_with_master_trump" or suit_of(played) != suit_of(better)
