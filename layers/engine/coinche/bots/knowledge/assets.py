"""What a hand holds for a trump, and what that is worth. Every system of bidding counts these."""

from dataclasses import dataclass
from typing import Final

from ...cards import SUITS, Cards, Suit, has_belote, strongest_first
from ...scoring import BELOTE_POINTS

STEP: Final = 10
CLEARLY_BETTER: Final = 20
"""By how much a bid in another suit must top the partner's."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Assets:
    """A hand, seen with one suit as trump."""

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
    side_aces = guarded_tens = voids = 0
    for suit in SUITS:
        if suit != trump:
            side_aces += "A" + suit in hand
            guarded_tens += "T" + suit in hand and held.count(suit) > 1
            voids += suit not in held
    return Assets(
        jack="J" + trump in hand,
        nine="9" + trump in hand,
        trumps=held.count(trump),
        high_trumps=("A" + trump in hand) + ("T" + trump in hand),
        belote=BELOTE_POINTS if has_belote(hand, trump) else 0,
        side_aces=side_aces,
        guarded_tens=guarded_tens,
        voids=voids,
    )


def support(assets: Assets) -> int:
    """What the hand may add to the partner's bid."""
    aces = assets.side_aces if assets.trumps else 0
    return 20 * assets.jack + 10 * assets.nine + 10 * aces + assets.belote


def holds_trumps(assets: Assets) -> bool:
    """The jack, the nine, or length: what a coinche rests on."""
    return assets.jack or assets.nine or assets.trumps >= 3


def has_no_loser(hand: Cards, trump: Suit) -> bool:
    """Five trumps or more, and in each suit as many top cards as it takes to draw the others."""
    suits = [card[1] for card in hand]
    if suits.count(trump) < 5:
        return False
    for suit in SUITS:
        needed = min(suits.count(suit), 8 - suits.count(suit))
        if any(card not in hand for card in strongest_first(suit, trump)[:needed]):
            return False
    return True


def promise(assets: Assets) -> int:
    """The points that the side can expect with an average partner, give or take 27.

    The weights are a least-squares fit, rounded, on deals played out by these bots.
    """
    trumps = 25 * assets.jack + 12 * assets.nine + 12 * assets.trumps + 3 * assets.high_trumps
    side = 10 * assets.side_aces + 6 * assets.guarded_tens + 8 * assets.voids
    return 28 + trumps + side + assets.belote


def defence_value(assets: Assets) -> int:
    """Roughly the points that the hand should keep from the takers."""
    honours = 16 * assets.jack + 8 * (assets.nine and assets.trumps >= 2) + 3 * assets.high_trumps
    return honours + 8 * assets.trumps + 10 * assets.side_aces + 5 * assets.guarded_tens
