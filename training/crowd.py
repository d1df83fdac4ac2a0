"""Random deals, bid by a crowd of players who know the conventions but differ in temper.

The expert sits beside people, so it must read an auction without trusting it too far.
"""

from typing import Any

import numpy as np
from numba import njit

from coinche.cards import RANKS

from .tables import COINCHE_CALL, START, SURCOINCHE_CALL, Array

_NINE, _TEN, _JACK, _QUEEN, _KING, _ACE = (RANKS.index(rank) for rank in "9TJQKA")
_CAPOT_STEP = 10
_WILD_DEALS = 0.02
_JUMPED_DEALS = 0.08


@njit(cache=True)
def crowd_starts(count: int, rng: np.random.Generator) -> Array:
    starts = np.zeros(count, START)
    owners = np.arange(32) % 4
    for index in range(count):
        start = starts[index]
        is_bid = False
        while not is_bid:
            rng.shuffle(owners)
            start.owners[:] = owners
            start.dealer = rng.integers(0, 4)
            is_bid = _hold_auction(start, rng)
    return starts


@njit(cache=True)
def _appraise(start: Any, seat: int, trump: int) -> tuple[int, int, int, int]:
    """Expected points, the opening and the support in steps of ten, and the defence's points."""
    owners = start.owners
    trumps = aces = tens = voids = 0
    for suit in range(4):
        length = 0
        for rank in range(8):
            length += owners[suit * 8 + rank] == seat
        if suit == trump:
            trumps = length
        else:
            aces += owners[suit * 8 + _ACE] == seat
            tens += owners[suit * 8 + _TEN] == seat and length > 1
            voids += length == 0
    held = owners[trump * 8 :]
    jack, nine = int(held[_JACK] == seat), int(held[_NINE] == seat)
    high = int(held[_ACE] == seat) + int(held[_TEN] == seat)
    belote = int(held[_KING] == seat and held[_QUEEN] == seat)
    defence = 20 * jack + 10 * nine + 5 * high + 8 * trumps + 11 * aces + 5 * tens
    expected = 30 + 25 * jack + 13 * nine + 12 * trumps + 4 * high + 20 * belote
    expected += 10 * aces + 5 * tens + 5 * voids
    opening = 1 + 2 * belote + jack * nine * (1 + max(0, min(2, trumps - 3 + aces)))
    if trumps < 5 and (trumps < 2 or jack + nine == 0):
        expected -= 15
    return expected, opening, 2 * jack + nine + aces * (trumps > 0) + 2 * belote, defence


@njit(cache=True)
def _hold_auction(start: Any, rng: np.random.Generator) -> bool:
    start.calls[:] = -1
    boldness = rng.normal(0.0, 1.0) * 4 + rng.normal(0.0, 1.0, 4) * 4
    zeal = rng.random(2)
    named = np.zeros(4, np.int64)
    last = np.zeros((4, 2), np.int64)
    step = trump = passes = place = 0
    taker, coinched = -1, False
    while passes < (3 if step else 4) and not coinched:
        seat = (start.dealer + 1 + place) % 4
        partner = (seat + 2) % 4
        offer, suit = _offer(start, seat, named, last[partner], step, boldness[seat], rng)
        if taker == partner and suit != trump and offer < step + 2:
            offer = 0
        if taker == partner and offer > step + 1 and zeal[seat % 2] < 0.35:
            offer -= 1
        if rng.random() < _WILD_DEALS / 7:
            offer = int(rng.integers(1, _CAPOT_STEP + 1))
            suit = int(rng.integers(0, 4)) if rng.random() < 0.5 else suit
        against = _appraise(start, seat, trump)[3] + 5 * step + rng.normal(0.0, 8.0)
        if step and taker % 2 != seat % 2 and against > 75:
            start.calls[place], coinched = COINCHE_CALL, True
            start.calls[place + 1] = SURCOINCHE_CALL if rng.random() < 0.03 else 0
        elif offer > step:
            step, trump, taker, passes = offer, suit, seat, 0
            start.calls[place] = (step - 1) * 4 + trump + 1
            named[seat] |= 1 << trump
            last[seat, 0], last[seat, 1] = step, trump
        else:
            start.calls[place] = 0
            passes += 1
        place += 1
    if step and rng.random() < _JUMPED_DEALS:
        # The same contract in a single bid, which tells nothing of the other hands.
        place = (taker - start.dealer - 1) % 4
        start.calls[:] = -1
        start.calls[: place + 4] = 0
        start.calls[place] = (step - 1) * 4 + trump + 1
    return step > 0


@njit(cache=True)
def _offer(
    start: Any,
    seat: int,
    named: Array,
    partners: Array,
    standing: int,
    boldness: float,
    rng: np.random.Generator,
) -> tuple[int, int]:
    """A bid, as a step of ten from 1 for 80, and its suit. Step 0 is a pass."""
    if partners[0] and not named[seat] >> partners[1] & 1:
        raised = partners[0] + _appraise(start, seat, partners[1])[2]
        if raised > standing:
            return min(raised, _CAPOT_STEP - (rng.random() < 0.7)), partners[1]
    best, best_suit, best_opening = -1.0, 0, 0
    for suit in range(4):
        expected, opening, _, _ = _appraise(start, seat, suit)
        felt = expected + boldness + rng.normal(0.0, 3.0)
        if felt > best and not (named[seat] | named[(seat + 2) % 4]) >> suit & 1:
            best, best_suit, best_opening = felt, suit, opening
    safe = 1 + int((best - 93) // 12)
    return min(safe, best_opening + (best_opening == standing)), best_suit
