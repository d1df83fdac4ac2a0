"""The bidding lessons' rules. Each gives the calls that its sentence in `texts.ts` asks for."""

from coinche.bidding import BIDS, COINCHE, HIGHEST_BID, LOWEST_BID, PASS, Call, bid
from coinche.bots.knowledge.assets import STEP, Assets, assets_of, support
from coinche.bots.second.conventions import count_of, count_with_fit
from coinche.bots.second.promises import BASE
from coinche.cards import SUITS, Suit
from coinche.seats import Seat, partner_of
from coinche.view import View

_TO_OPEN_WITH_JACK, _TO_OPEN_WITHOUT = 30, 40
_HIGHEST_OPENING = 100
_TO_COINCHE = 150


def open_high(view: View) -> list[Call]:
    return [
        bid(min(_HIGHEST_OPENING, BASE + count_of(assets)), suit)
        for suit, assets in _to_open(view)
        if assets.jack and assets.nine
    ]


def open_at_80(view: View) -> list[Call]:
    return [bid(LOWEST_BID, suit) for suit, _ in _to_open(view)]


def too_weak_to_open(view: View) -> list[Call]:
    return [PASS] * (view.auction.contract is None)


def raise_partner(view: View) -> list[Call]:
    standing, partners = view.auction.contract, _partners_only_bid(view)
    if not standing or not partners or standing.taker != partner_of(view.seat):
        return []
    assets = assets_of(view.hand, standing.trump)
    more = support(assets) if assets.trumps > 1 else min(STEP, support(assets))
    return [bid(min(HIGHEST_BID, standing.value + more), standing.trump)] * (more > 0)


def fight_for_partner(view: View) -> list[Call]:
    standing, partners = view.auction.contract, _partners_only_bid(view)
    if not standing or not partners or standing.taker == partner_of(view.seat):
        return []
    (value, suit), next_value = partners, standing.value + STEP
    is_enough = value + count_with_fit(assets_of(view.hand, suit)) >= next_value
    return [bid(next_value, suit)] * is_enough


def nothing_for_partner(view: View) -> list[Call]:
    return [PASS] * bool(_partners_only_bid(view))


def overcall(view: View) -> list[Call]:
    standing = view.auction.contract
    if not standing or not _only_they_have_bid(view):
        return []
    value = standing.value + STEP
    return [
        bid(value, suit)
        for suit, assets in _best_suits(view, [suit for suit in SUITS if suit != standing.trump])
        if BASE + count_of(assets) >= value
    ]


def too_weak_to_overcall(view: View) -> list[Call]:
    return [PASS] * _only_they_have_bid(view)


def coinche_on_count(view: View) -> list[Call]:
    standing = view.auction.contract
    if not standing or COINCHE not in view.legal:
        return []
    assets = assets_of(view.hand, standing.trump)
    is_enough = standing.value + count_with_fit(assets) >= _TO_COINCHE
    return [COINCHE] * (assets.trumps >= 3 and is_enough)


def too_low_to_coinche(view: View) -> list[Call]:
    standing = view.auction.contract
    has_trumps = standing is not None and assets_of(view.hand, standing.trump).trumps >= 3
    return no_trumps_to_coinche(view) * has_trumps


def no_trumps_to_coinche(view: View) -> list[Call]:
    """Only where the other lessons have no bid to make either."""
    is_covered = nothing_for_partner(view) or too_weak_to_overcall(view)
    has_bid = fight_for_partner(view) or overcall(view)
    return [PASS] * (COINCHE in view.legal and bool(is_covered) and not has_bid)


def _best_suits(view: View, suits: list[Suit]) -> list[tuple[Suit, Assets]]:
    """Of those with three cards or more, the ones that count most."""
    long = [(suit, assets) for suit in suits if (assets := assets_of(view.hand, suit)).trumps >= 3]
    most = max((count_of(assets) for _, assets in long), default=0)
    return [(suit, assets) for suit, assets in long if count_of(assets) == most]


def _to_open(view: View) -> list[tuple[Suit, Assets]]:
    return [
        (suit, assets)
        for suit, assets in _best_suits(view, list(SUITS))
        if view.auction.contract is None
        and count_of(assets) >= (_TO_OPEN_WITH_JACK if assets.jack else _TO_OPEN_WITHOUT)
    ]


def _bids_of(view: View, seat: Seat) -> list[tuple[int, Suit]]:
    return [BIDS[call] for caller, call in view.auction.calls if caller == seat and call in BIDS]


def _partners_only_bid(view: View) -> tuple[int, Suit] | None:
    """None too once the player has bid: the lessons stop at the first answer."""
    bids = _bids_of(view, partner_of(view.seat))
    return bids[0] if len(bids) == 1 and not _bids_of(view, view.seat) else None


def _only_they_have_bid(view: View) -> bool:
    ours = _bids_of(view, view.seat) + _bids_of(view, partner_of(view.seat))
    return view.auction.contract is not None and not ours
