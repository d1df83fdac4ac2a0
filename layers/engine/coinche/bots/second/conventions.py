"""The bids that a hand may make. Both levels choose among these, and differ only in judgement.

A hand's count in a suit is 20 for the jack or the belote, and 10 for the nine, for each side ace
and for each trump beyond the third. A free bid also promises top trumps. One that the opponents
force up promises its count alone.
"""

from dataclasses import dataclass
from typing import Final

from ...bidding import CAPOT, HIGHEST_BID, LOWEST_BID
from ...cards import SUITS, Suit
from ...seats import partner_of, side_of
from ...view import View
from ..knowledge.assets import CLEARLY_BETTER, STEP, Assets, assets_of, has_no_loser, support
from ..knowledge.system import BiddingSystem
from .promises import (
    BASE,
    COMPETE,
    EVERY_TRICK,
    OPENING,
    OVERCALL,
    RAISE,
    REBID,
    Shown,
    promises_of,
)

_COUNT_FOR_CAPOT: Final = 100
"""Two hands that count this much without the belote hold the top trumps, the aces and length."""
_COUNT_THAT_SPEAKS: Final = 40
_SUPPORT_THAT_SPEAKS: Final = 20
_HIGHEST_OWED_RAISE: Final = 120
_HIGHEST_ON_TWO_TRUMPS: Final = 90

PRINCIPLES: Final = {
    OPENING: "open_best_suit",
    OVERCALL: "overcall",
    RAISE: "support_partner",
    COMPETE: "compete_with_fit",
    REBID: "bid_again_when_pushed",
    EVERY_TRICK: "capot_to_outbid",
}
"""The principle behind each kind of bid."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Offer:
    """A bid that the conventions allow."""

    value: int
    trump: Suit
    kind: str
    assets: Assets


def count_of(assets: Assets) -> int:
    """The count of the hand that names a suit."""
    return support(assets) + STEP * max(0, assets.trumps - 3)


def count_with_fit(assets: Assets) -> int:
    """The count of a hand that fights for its partner's suit: its third trump counts too."""
    return support(assets) + STEP * max(0, assets.trumps - 2)


def can_name(assets: Assets) -> bool:
    """Whether the hand is worth 80: length, the belote and aces can do without the jack."""
    count = count_of(assets)
    if assets.trumps < 3:
        return assets.trumps == 2 and assets.jack and count >= 40
    return count >= (20 if assets.jack or assets.nine or assets.trumps >= 5 else 30)


def can_open(assets: Assets, value: int) -> bool:
    """Above 80, a free bid has the jack and the nine, the jack fifth (to 100) or the belote."""
    if not can_name(assets) or value > BASE + count_of(assets):
        return False
    if value == LOWEST_BID or (assets.jack and assets.nine):
        return assets.trumps >= 3 or value <= _HIGHEST_ON_TWO_TRUMPS
    is_jack_fifth = assets.jack and assets.trumps >= 5
    return (value <= 100 and is_jack_fifth) or (value >= 100 and assets.belote > 0)


def can_surcoinche(assets: Assets) -> bool:
    """The coinche promised trumps, so it takes the jack with the nine and a third, or fourth."""
    return assets.jack and assets.trumps + assets.nine >= 4


def offers_of(view: View, shown: Shown) -> list[Offer]:
    """Suit by suit, rising."""
    standing = view.auction.contract
    if standing is not None and (standing.stake > 1 or standing.value == CAPOT):
        return []
    lowest = LOWEST_BID if standing is None else standing.value + STEP
    is_pushed = standing is not None and side_of(standing.taker) != side_of(view.seat)
    offers: list[Offer] = []
    for trump in SUITS:
        if is_pushed and standing is not None and trump == standing.trump:
            # A hand that holds the opponents' trumps does better to let them play.
            continue
        assets = assets_of(view.hand, trump)
        partners = shown.counts[partner_of(view.seat)].get(trump, 0)
        highest = min(HIGHEST_BID, BASE + partners + count_with_fit(assets))
        for value in range(lowest, highest + 1, STEP):
            kind = shown.kind_of(view.seat, value, trump)
            if _keeps_promise(view, shown, value, trump, kind, assets):
                offers.append(Offer(value=value, trump=trump, kind=kind, assets=assets))
        is_all_there = partners + count_of(assets) - assets.belote >= _COUNT_FOR_CAPOT
        if is_pushed and (is_all_there or has_no_loser(view.hand, trump)):
            offers.append(Offer(value=CAPOT, trump=trump, kind=EVERY_TRICK, assets=assets))
    return offers


def is_owed(offer: Offer) -> bool:
    """Whether a partner takes a pass to deny this bid: a long, strong suit, or good support."""
    if offer.kind == RAISE:
        backing = support(offer.assets) + STEP * offer.assets.high_trumps
        return offer.value <= _HIGHEST_OWED_RAISE and backing >= _SUPPORT_THAT_SPEAKS
    is_cheap = offer.value == LOWEST_BID or (offer.kind, offer.value) == (OVERCALL, 90)
    return is_cheap and offer.assets.trumps >= 4 and count_of(offer.assets) >= _COUNT_THAT_SPEAKS


def _keeps_promise(
    view: View, shown: Shown, value: int, trump: Suit, kind: str, assets: Assets
) -> bool:
    standing, promised = view.auction.contract, shown.count_for(view.seat, value, trump)
    if kind == OPENING:
        is_clear = standing is None or value >= standing.value + CLEARLY_BETTER
        return is_clear and can_open(assets, value)
    if kind == OVERCALL:
        return assets.trumps >= 3 and count_of(assets) >= promised
    if kind == RAISE:
        return support(assets) >= promised
    if kind == COMPETE:
        return count_with_fit(assets) >= promised
    if kind == REBID and standing is not None and value == standing.value + STEP:
        has_named_it = shown.first_kinds[view.seat][trump] in (OPENING, OVERCALL)
        return (count_of(assets) if has_named_it else count_with_fit(assets)) >= promised
    return False


SYSTEM: Final = BiddingSystem(
    promises_of=promises_of, can_open=can_open, can_surcoinche=can_surcoinche
)
