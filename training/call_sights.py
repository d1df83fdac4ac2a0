"""What the calling network sees of an auction: a fast copy of the expert's sight."""

from typing import NamedTuple

import numpy as np
from numba import njit

from coinche.bidding import CALLS
from coinche.bots.second.call_inputs import LEAD_STEPS, TO_GO_STEPS
from coinche.bots.second.expert_calls import DOUBLING, PASSING
from coinche.scoring import TARGET

from .auctions import (
    ACE,
    BELOTE_BITS,
    CAPOT_STEP,
    COINCHE_CALL,
    COUNT,
    LENGTH,
    OPENING,
    OVERCALL,
    Array,
    Auction,
    appraisal,
    bid_of,
    list_options,
)

CALL_BYTES = 38
_TO_GO_STEPS, _LEAD_STEPS = np.array(TO_GO_STEPS), np.array(LEAD_STEPS)
_SUIT_NAMES = np.array([ord(suit) for suit in "SHDC"])


class CallSights(NamedTuple):
    bits: Array
    extras: Array
    """What the expert adds to each call's value."""
    outputs: Array
    """The network's output for each call."""


def look_at_calls(auctions: Array, rows: Array) -> CallSights:
    sights = CallSights(
        bits=np.empty((len(rows), CALL_BYTES), np.uint8),
        extras=np.empty((len(rows), len(CALLS)), np.float32),
        outputs=np.empty((len(rows), len(CALLS)), np.int64),
    )
    _look(auctions, rows, sights)
    return sights


@njit(cache=True)
def gauge(amount: int, steps: Array) -> int:
    passed = 0
    for step in steps:
        passed += amount > step
    return (1 << passed) - 1


@njit(cache=True)
def _look(auctions: Array, rows: Array, sights: CallSights) -> None:
    keys, suits = np.empty((4, 11), np.int64), np.empty(4, np.int64)
    for row in range(len(rows)):
        auction, bits, outputs = auctions[rows[row]], sights.bits[row], sights.outputs[row]
        list_options(auction, sights.extras[row])
        for suit in range(4):
            _inputs_of_suit(auction, suit, keys[suit])
        _rank(keys, suits)
        for slot in range(4):
            bits[slot * 7 : slot * 7 + 7] = keys[suits[slot], 3:10]
            for step in range(1, CAPOT_STEP + 1):
                outputs[bid_of(step, suits[slot])] = slot * CAPOT_STEP + step - 1
        outputs[0], outputs[COINCHE_CALL:] = PASSING, DOUBLING
        _auction_and_game(auction, bits[28:])


@njit(cache=True)
def _rank(keys: Array, suits: Array) -> None:
    """Sorts the suits by their keys, the highest first."""
    for suit in range(4):
        higher = 0
        for other in range(4):
            for column in range(keys.shape[1]):
                if keys[other, column] != keys[suit, column]:
                    higher += keys[other, column] > keys[suit, column]
                    break
        suits[higher] = suit


@njit(cache=True)
def _inputs_of_suit(auction: Auction, suit: int, key: Array) -> None:
    hand = auction.hands[auction.turn]
    held, count = hand[suit], appraisal(hand, suit)[COUNT]
    is_standing = auction.step > 0 and auction.trump == suit
    key[3] = held
    key[4] = (1 << min(6, LENGTH[held])) - 1
    key[4] |= (held & BELOTE_BITS == BELOTE_BITS) << 6 | is_standing << 7
    key[5] = (1 << min(8, count)) - 1
    for place in range(4):
        seat = (auction.turn + place) % 4
        kind = auction.first_kinds[seat, suit]
        key[6 + place] = (1 << min(6, auction.counts[seat, suit])) - 1
        key[6 + place] |= (kind == OPENING) << 6 | (kind == OVERCALL) << 7
    key[0], key[1], key[2] = key[6] + key[8] > 0, key[7] + key[9] == 0, 10 * count + LENGTH[held]
    key[10] = _SUIT_NAMES[suit]


@njit(cache=True)
def _auction_and_game(auction: Auction, out: Array) -> None:
    seat, bid, aces = auction.turn, 0, 0
    if auction.step:
        bid = (1 << auction.step) - 1 | 1 << 10 + (auction.taker - seat) % 4
        bid |= (auction.stake > 1) << 14
    passes = (auction.passes | auction.passes << 16) >> 4 * seat
    for suit in range(4):
        aces += auction.hands[seat, suit] & ACE != 0
    ours, theirs = auction.totals[seat % 2], auction.totals[1 - seat % 2]
    wide = (bid, passes, gauge(TARGET - ours, _TO_GO_STEPS), gauge(TARGET - theirs, _TO_GO_STEPS))
    for index, first in enumerate((0, 2, 5, 7)):
        out[first], out[first + 1] = wide[index] & 255, wide[index] >> 8 & 255
    out[4] = (1 << aces) - 1 | 16 << (auction.dealer + 1 - seat) % 4
    out[9] = gauge(ours - theirs, _LEAD_STEPS)
