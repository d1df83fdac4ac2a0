"""A fast copy of the auction and the club's conventions. `test_copy.py` holds it to the engine.

A call is its index in `CALLS`. A step is a bid's value, from 1 for 80 to 10 for capot, and a count
is in tens. A holding is one byte for each suit, in the order of trumps: bit 0 is the jack.
"""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from coinche.bidding import BID_VALUES, CALLS, COINCHE, SURCOINCHE
from coinche.bots.knowledge.assets import assets_of, holds_trumps, support
from coinche.bots.second import expert_calls as calling
from coinche.bots.second import promises
from coinche.bots.second.conventions import (
    Offer,
    can_open,
    can_surcoinche,
    count_of,
    count_with_fit,
    is_owed,
)
from coinche.cards import strongest_first

Array: TypeAlias = NDArray[Any]
Auction: TypeAlias = Any
"""One record of `AUCTION`."""

AUCTION = np.dtype(
    [("hands", "u1", (4, 4)), ("calls", "i1", (48,)), ("totals", "i2", (2,))]
    + [(name, "i1", (4, 4)) for name in ("counts", "first_kinds", "first_counts")]
    + [(name, "i2") for name in ("dealer", "length", "turn", "step", "trump", "taker", "stake")]
    + [("passes", "i2")]
)
"""A deal before its first card. `turn` is -1 once the auction is over."""

COINCHE_CALL, SURCOINCHE_CALL = CALLS.index(COINCHE), CALLS.index(SURCOINCHE)
CAPOT_STEP = len(BID_VALUES)
OPENING, OVERCALL, RAISE, COMPETE, REBID, EVERY_TRICK, AGAIN = range(1, 8)
_KINDS = (
    *(promises.OPENING, promises.OVERCALL, promises.RAISE),
    *(promises.COMPETE, promises.REBID, promises.EVERY_TRICK),
)
_TO_SPEAK = np.array([0] + [calling.TO_SPEAK[kind] for kind in _KINDS])
_TO_OPEN = np.array(calling.TO_OPEN)
_EACH_STEP, _TO_DOUBLE, _OWED = calling.EACH_STEP, calling.TO_DOUBLE, calling.OWED
BARRED = -10_000.0
"""What is added to the value of a move that cannot be made."""

TRUMP_ORDER = strongest_first("S", "S")
AS_PLAIN = np.array(
    [
        sum(1 << strongest_first("S", None).index(TRUMP_ORDER[b]) for b in range(8) if h >> b & 1)
        for h in range(256)
    ]
)
"""Each holding in the order of a plain suit."""
LENGTH = np.array([byte.bit_count() for byte in range(256)])
ACE = 1 << TRUMP_ORDER.index("AS")
BELOTE_BITS = 1 << TRUMP_ORDER.index("KS") | 1 << TRUMP_ORDER.index("QS")
COUNT, WITH_FIT, SUPPORT, OPENINGS, CAN_COINCHE, CAN_SURCOINCHE, OWED_BIDS = range(7)


def _appraisal(holding: int, aces: int) -> list[int]:
    """The engine's own reading of a hand. Sets of bids are masks, with bit 1 for 80."""
    trumps = tuple(card for bit, card in enumerate(TRUMP_ORDER) if holding >> bit & 1)
    assets = assets_of(trumps + ("AH", "AD", "AC")[:aces], "S")
    steps = list(enumerate(BID_VALUES, 1))
    owed = [
        sum(is_owed(Offer(value=v, trump="S", kind=kind, assets=assets)) << s for s, v in steps)
        for kind in _KINDS
    ]
    counts = [count(assets) // 10 for count in (count_of, count_with_fit, support)]
    openings = sum(can_open(assets, value) << step for step, value in steps)
    return [*counts, openings, holds_trumps(assets), can_surcoinche(assets), *owed]


_APPRAISALS = np.array([[_appraisal(holding, aces) for aces in range(4)] for holding in range(256)])


@njit(cache=True)
def appraisal(hand: Array, trump: int) -> Array:
    aces = 0
    for suit in range(4):
        aces += suit != trump and hand[suit] & ACE != 0
    return _APPRAISALS[hand[trump], aces]  # type: ignore[no-any-return]


@njit(cache=True)
def new_auctions(count: int, rng: np.random.Generator) -> Array:
    auctions = np.zeros(count, AUCTION)
    owners = np.arange(32) % 4
    for index in range(count):
        auction = auctions[index]
        rng.shuffle(owners)
        for card in range(32):
            auction.hands[owners[card], card // 8] |= 1 << card % 8
        auction.dealer = rng.integers(0, 4)
        auction.turn, auction.stake, auction.taker = (auction.dealer + 1) % 4, 1, -1
    return auctions


@njit(cache=True)
def bid_of(step: int, trump: int) -> int:
    return (step - 1) * 4 + trump + 1


@njit(cache=True)
def is_pushed(auction: Auction) -> bool:
    return bool(auction.step > 0 and auction.taker % 2 != auction.turn % 2)


@njit(cache=True)
def _kind_of(auction: Auction, step: int, suit: int) -> int:
    if step == CAPOT_STEP:
        return EVERY_TRICK
    if auction.counts[auction.turn, suit]:
        return REBID if is_pushed(auction) else AGAIN
    is_forced = is_pushed(auction) and step == auction.step + 1
    if auction.counts[(auction.turn + 2) % 4, suit]:
        return COMPETE if is_forced else RAISE
    return OVERCALL if is_forced else OPENING


@njit(cache=True)
def make_call(auction: Auction, call: int) -> None:
    seat = auction.turn
    auction.calls[auction.length] = call
    auction.length += 1
    if 0 < call < COINCHE_CALL:
        step, suit = (call - 1) // 4 + 1, (call - 1) % 4
        kind = _kind_of(auction, step, suit)
        if kind < EVERY_TRICK:
            auction.counts[seat, suit] = step + 1 - auction.counts[(seat + 2) % 4, suit]
        if kind < REBID:
            auction.first_kinds[seat, suit] = kind
            auction.first_counts[seat, suit] = auction.counts[seat, suit]
        auction.step, auction.trump, auction.taker = step, suit, seat
        auction.turn = (seat + 1) % 4
        return
    moment = 0 if auction.step == 0 else 1 if is_pushed(auction) else 2
    auction.passes |= 1 << seat * 4 + moment
    if call == COINCHE_CALL:
        auction.stake, auction.turn = 2, auction.taker
    elif auction.stake > 1:
        auction.stake, auction.turn = 4 if call else 2, -1
    else:
        is_over = (seat + 1) % 4 == auction.taker if auction.step else auction.length == 4
        auction.turn = -1 if is_over else (seat + 1) % 4


@njit(cache=True)
def make_calls(auctions: Array, rows: Array, calls: Array) -> None:
    for index in range(len(rows)):
        make_call(auctions[rows[index]], calls[index])


@njit(cache=True)
def list_options(auction: Auction, extras: Array) -> None:
    """Fills `extras` with what the expert adds to each call's value."""
    hand = auction.hands[auction.turn]
    extras[:] = BARRED
    extras[0] = 0
    if auction.stake > 1:
        if appraisal(hand, auction.trump)[CAN_SURCOINCHE]:
            extras[SURCOINCHE_CALL] = _TO_DOUBLE
        return
    if is_pushed(auction) and appraisal(hand, auction.trump)[CAN_COINCHE]:
        extras[COINCHE_CALL] = _TO_DOUBLE
    for suit in range(4):
        if is_pushed(auction) and suit == auction.trump:
            continue
        assets = appraisal(hand, suit)
        for step in range(auction.step + 1, CAPOT_STEP + 1):
            kind = _kind_of(auction, step, suit)
            if not _is_allowed(auction, step, suit, kind, assets):
                continue
            spirit = _TO_SPEAK[kind] if auction.step else _TO_OPEN[auction.length]
            jump = 0 if kind == EVERY_TRICK else step - auction.step - 1
            extras[bid_of(step, suit)] = spirit + _EACH_STEP * jump
            if assets[OWED_BIDS + kind - 1] >> step & 1:
                extras[0] = -_OWED


@njit(cache=True)
def _is_allowed(auction: Auction, step: int, suit: int, kind: int, assets: Array) -> bool:
    hand, partner = auction.hands[auction.turn], (auction.turn + 2) % 4
    partners = auction.counts[partner, suit]
    promised = step + 1 - partners
    if kind == OPENING:
        is_too_close = auction.taker == partner and step < auction.step + 2
        return bool(assets[OPENINGS] >> step & 1 and not is_too_close)
    if kind == OVERCALL:
        return bool(LENGTH[hand[suit]] >= 3 and assets[COUNT] >= promised)
    if kind in (RAISE, COMPETE):
        return bool(assets[SUPPORT if kind == RAISE else WITH_FIT] >= promised)
    if kind == REBID:
        has_named_it = auction.first_kinds[auction.turn, suit] <= OVERCALL
        return bool(
            step == auction.step + 1 and assets[COUNT if has_named_it else WITH_FIT] >= promised
        )
    count = assets[COUNT] - 2 * (hand[suit] & BELOTE_BITS == BELOTE_BITS)
    is_all_there = partners + count >= 10 or _has_no_loser(hand, suit)
    return kind == EVERY_TRICK and is_pushed(auction) and is_all_there


@njit(cache=True)
def _has_no_loser(hand: Array, trump: int) -> bool:
    for suit in range(4):
        held = hand[suit] if suit == trump else AS_PLAIN[hand[suit]]
        needed = (1 << min(LENGTH[held], 8 - LENGTH[held])) - 1
        if held & needed != needed:
            return False
    return bool(LENGTH[hand[trump]] >= 5)
