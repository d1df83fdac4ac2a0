"""What a hand is worth with a given trump: to take, to support and to defend."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from ...bidding import LOWEST_BID
from ...cards import SUITS, Cards, Suit, has_belote, of_suit
from ...scoring import BELOTE_POINTS

OPENING_PROMISE: Final = 95
"""A failed 80 costs 242 and a made one nets about 28, so a bid needs points to spare."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Assets:
    jack: bool
    nine: bool
    trumps: int
    high_trumps: int
    """The ace and the ten of trump."""
    belote: int
    side_aces: int
    guarded_tens: int
    voids: int


def assets_of(hand: Cards, trump: Suit) -> Assets:
    held = [card[1] for card in hand]
    side_suits = [suit for suit in SUITS if suit != trump]
    return Assets(
        jack="J" + trump in hand,
        nine="9" + trump in hand,
        trumps=held.count(trump),
        high_trumps=("A" + trump in hand) + ("T" + trump in hand),
        belote=BELOTE_POINTS if has_belote(hand, trump) else 0,
        side_aces=sum(["A" + suit in hand for suit in side_suits]),
        guarded_tens=sum(["T" + suit in hand and held.count(suit) > 1 for suit in side_suits]),
        voids=sum([suit not in held for suit in side_suits]),
    )


def promise(assets: Assets) -> int:
    """The points that the side can expect with an average partner, give or take 27.

    The weights are a least-squares fit, rounded, on deals played out by these bots.
    """
    trumps = 25 * assets.jack + 13 * assets.nine + 12 * assets.trumps + 4 * assets.high_trumps
    side = 10 * assets.side_aces + 5 * assets.guarded_tens + 5 * assets.voids
    return 30 + trumps + side + assets.belote


def opening_value(assets: Assets) -> int:
    """The bid that describes the hand, or 0 if it should not open."""
    has_honour = assets.jack or assets.nine
    has_shape = assets.trumps >= 5 or (has_honour and assets.trumps >= 3)
    has_top = assets.jack and assets.nine and assets.side_aces > 0
    if not (has_shape or has_top) or promise(assets) < OPENING_PROMISE:
        return 0
    value = LOWEST_BID
    if assets.jack and assets.nine:
        extras = assets.trumps - 3 + assets.side_aces
        value += 10 + 10 * min(2, extras)
    return min(value + assets.belote, highest_safe_bid(assets))


def highest_safe_bid(assets: Assets) -> int:
    """Each step of ten above 80 asks for a little more than ten points of promise."""
    return LOWEST_BID + (promise(assets) - OPENING_PROMISE) // 12 * 10


def support_value(assets: Assets) -> int:
    """What the hand adds to the partner's bid."""
    aces = assets.side_aces if assets.trumps else 0
    return 20 * assets.jack + 10 * assets.nine + 10 * aces + assets.belote


def holds_trumps(assets: Assets) -> bool:
    """The jack, a guarded nine, or length: what a coinche rests on."""
    return assets.jack or (assets.nine and assets.trumps >= 2) or assets.trumps >= 3


def defence_value(assets: Assets) -> int:
    """Roughly the points that the hand should keep from the takers."""
    honours = 20 * assets.jack + 10 * (assets.nine and assets.trumps >= 2) + 5 * assets.high_trumps
    return honours + 8 * assets.trumps + 11 * assets.side_aces + 5 * assets.guarded_tens


def candidate_trumps(hand: Cards) -> list[Suit]:
    return [suit for suit in SUITS if len(of_suit(hand, suit)) >= 2]
