"""What each bid promises. Both levels bid within these promises, and differ only in daring."""

from typing import Final

from ...bidding import BIDS, CAPOT, HIGHEST_BID, LOWEST_BID, Auction
from ...cards import SUITS, Suit
from ...seats import Seat, partner_of, side_of
from ...view import View
from ..knowledge.assets import CLEARLY_BETTER, STEP, Assets, assets_of, has_no_loser, support
from ..knowledge.system import BiddingSystem


def openings(assets: Assets) -> list[int]:
    """The values at which a hand may name a new suit, rising.

    80 is the jack or the nine with winners, or five trumps. 90 is both. 100 and 110 are both, with
    one or two more winners: side aces, or trumps beyond the third. The belote adds 20.
    """
    honours = assets.jack + assets.nine
    extras = assets.side_aces + assets.trumps - 3
    if assets.trumps >= 3:
        has_winners = extras + assets.high_trumps + assets.belote > 0 or honours == 2
    else:
        has_winners = assets.trumps == 2 and assets.jack and assets.side_aces + assets.nine >= 2
    if assets.trumps < 5 and not (honours and has_winners):
        return []
    top = LOWEST_BID + (STEP * (1 + min(2, extras)) if honours == 2 else 0)
    plain = list(range(LOWEST_BID, top + 1, STEP))
    return plain + [value + assets.belote for value in plain if value + assets.belote > top]


def bids_by(auction: Auction, seat: Seat) -> list[tuple[int, Suit]]:
    return [BIDS[call] for caller, call in auction.calls if caller == seat and call in BIDS]


def bid_to_support(view: View) -> tuple[int, Suit] | None:
    """The partner's last bid, unless this hand has been counted in that suit already."""
    offers = bids_by(view.auction, partner_of(view.seat))
    counted = [suit for _, suit in bids_by(view.auction, view.seat)]
    return offers[-1] if offers and offers[-1][1] not in counted else None


def new_suits(view: View) -> list[Suit]:
    """The suits that this side has not named."""
    calls = view.auction.calls
    named = [BIDS[c][1] for seat, c in calls if c in BIDS and side_of(seat) == side_of(view.seat)]
    return [suit for suit in SUITS if suit not in named]


def lowest_in_new_suit(view: View) -> int:
    standing = view.auction.contract
    if standing is None:
        return LOWEST_BID
    return standing.value + (CLEARLY_BETTER if standing.taker == partner_of(view.seat) else STEP)


def capot_suit(view: View) -> Suit | None:
    """A trump that promises every trick, when only a capot can take the contract back.

    All eight tricks score 250 whether bid or not, so there is no other reason to bid it.
    """
    standing = view.auction.contract
    if standing is None or standing.value == CAPOT or side_of(standing.taker) == side_of(view.seat):
        return None
    offer = bid_to_support(view)
    if offer is not None and standing.value == HIGHEST_BID:
        assets = assets_of(view.hand, offer[1])
        if offer[0] + support(assets) - assets.belote > HIGHEST_BID:
            return offer[1]
    for trump in SUITS:
        if has_no_loser(view.hand, trump):
            can_outbid = trump in new_suits(view)
            can_outbid = can_outbid and openings(assets_of(view.hand, trump))[-1] > standing.value
            return None if can_outbid else trump
    return None


def promises_of(auction: Auction) -> list[tuple[str, int]]:
    """For each call: `opening` with its value, `raise` with what it adds, or a name and 0."""
    promises: list[tuple[str, int]] = []
    last: dict[Seat, tuple[int, str]] = {}
    named: list[tuple[Seat, str]] = []
    for seat, call in auction.calls:
        if call not in BIDS:
            promises.append((call, 0))
            continue
        value, suit = BIDS[call]
        offer = last.get(partner_of(seat))
        if value == CAPOT:
            promises.append(("capot", 0))
        elif (seat, suit) in named:
            promises.append(("again", 0))
        elif offer is not None and offer[1] == suit:
            promises.append(("raise", value - offer[0]))
        else:
            promises.append(("opening", value))
        last[seat] = (value, suit)
        named.append((seat, suit))
    return promises


def can_open(assets: Assets, value: int) -> bool:
    return value in openings(assets)


def can_surcoinche(assets: Assets) -> bool:
    return assets.jack


SYSTEM: Final = BiddingSystem(
    promises_of=promises_of, can_open=can_open, can_surcoinche=can_surcoinche
)
