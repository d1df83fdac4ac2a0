# Frozen: stored games replay with this file, so never edit it. See coinche/bots/README.md.
"""The playing network's inputs: `expert-1`'s, then what the club's bids and signals have told."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...bidding import COINCHE
from ..club.promises import COMPETE, OPENING, OVERCALL, RAISE
from ..expert.sight import sight_of_play

if TYPE_CHECKING:
    from ...cards import Suit
    from ..club.reading import ClubReading

FIRST_KINDS: Final = {OPENING: 1, OVERCALL: 2, RAISE: 4, COMPETE: 8}


def sight_of_cards(r: ClubReading, slots: list[Suit]) -> bytes:
    shown, calls = r.shown(), r.view.auction.calls
    bids, suits = [], [0, 0, 0, 0]
    for place in range(4):
        seat = (r.view.seat + place) % 4
        counts, kinds = shown.counts[seat], shown.first_kinds[seat]
        kind = FIRST_KINDS[kinds[r.trump]] if r.trump in kinds else 0
        bids += [count_gauge(counts.get(r.trump, 0)), kind | ((seat, COINCHE) in calls) << 4]
        for slot, suit in enumerate(slots):
            is_named = kinds.get(suit) in (OPENING, OVERCALL)
            suits[slot] |= (r.call[seat] == suit) << place | is_named << place + 4
    return sight_of_play(r, slots) + bytes(bids + suits)


def count_gauge(count: int, bits: int = 8) -> int:
    """One bit for each ten."""
    return (1 << min(bits, count // 10)) - 1
