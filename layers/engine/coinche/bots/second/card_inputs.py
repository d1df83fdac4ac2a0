"""The playing network's inputs: every expert's, then what these bids and signals have told."""

from typing import Final

from ...bidding import COINCHE
from ...cards import Suit
from ..network.play_inputs import inputs_of_play
from .inference import SecondReading
from .promises import COMPETE, OPENING, OVERCALL, RAISE

FIRST_KINDS: Final = {OPENING: 1, OVERCALL: 2, RAISE: 4, COMPETE: 8}


def inputs_of_cards(r: SecondReading, slots: list[Suit]) -> bytes:
    shown, calls = r.shown(), r.view.auction.calls
    bids: list[int] = []
    suits = [0, 0, 0, 0]
    for place in range(4):
        seat = (r.view.seat + place) % 4
        counts, kinds = shown.counts[seat], shown.first_kinds[seat]
        kind = FIRST_KINDS[kinds[r.trump]] if r.trump in kinds else 0
        bids += [count_gauge(counts.get(r.trump, 0)), kind | ((seat, COINCHE) in calls) << 4]
        for slot, suit in enumerate(slots):
            is_named = kinds.get(suit) in (OPENING, OVERCALL)
            suits[slot] |= (r.call[seat] == suit) << place | is_named << place + 4
    return inputs_of_play(r, slots) + bytes(bids + suits)


def count_gauge(count: int, bits: int = 8) -> int:
    """One bit for each ten."""
    return (1 << min(bits, count // 10)) - 1
