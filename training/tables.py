"""A fast copy of the card play, compiled by Numba. `test_copy.py` holds it to the engine.

Suit 0 is the trump, and the others keep their order. A holding is one byte for each suit, whose
bit 0 is the strongest card. A card is suit × 8 + bit.
"""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from coinche.bidding import BID_VALUES, CALLS, CAPOT, COINCHE, SURCOINCHE
from coinche.cards import RANKS, points, strongest_first
from coinche.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS

Array: TypeAlias = NDArray[Any]
Table: TypeAlias = Any
"""One record of `TABLE`."""

TABLE = np.dtype(
    [(name, "i2", (4, 4)) for name in ("hands", "played", "barred")]
    + [(name, "i2", (4,)) for name in ("suits_led", "first_discard", "suits_bid", "promise")]
    + [(name, "i2", (4,)) for name in ("first_bid", "call")]
    + [(name, "i2", (2,)) for name in ("points", "tricks")]
    + [(name, "i2") for name in ("taker", "value", "stake", "belote", "announced", "turn")]
    + [(name, "i2") for name in ("place", "led", "best", "winner", "pot")]
)
START = np.dtype([("owners", "i1", (32,)), ("dealer", "i1"), ("calls", "i1", (48,))])
"""A deal and its auction: the seat of each card of `DECK`, and indices in `CALLS`, then -1."""

VALUES = np.array(BID_VALUES)
COINCHE_CALL, SURCOINCHE_CALL = CALLS.index(COINCHE), CALLS.index(SURCOINCHE)
_ORDERS = (strongest_first("S", "S"), strongest_first("H", "S"))
_BIT_OF_RANK = np.array([[[card[0] for card in o].index(r) for r in RANKS] for o in _ORDERS])
POINTS = np.array([points(card, "S") for card in _ORDERS[0] + 3 * _ORDERS[1]])
COUNT = np.array([byte.bit_count() for byte in range(256)])
BELOTE_BITS = 1 << _ORDERS[0].index("KS") | 1 << _ORDERS[0].index("QS")


@njit(cache=True)
def open_tables(starts: Array) -> Array:
    tables = np.zeros(len(starts), TABLE)
    for index in range(len(starts)):
        start, table = starts[index], tables[index]
        trump = _read_auction(table, start)
        for card in range(32):
            suit = _trump_first(card // 8, trump)
            table.hands[start.owners[card], suit] |= 1 << _BIT_OF_RANK[min(suit, 1), card % 8]
        table.belote = -1
        for seat in range(4):
            if table.hands[seat, 0] & BELOTE_BITS == BELOTE_BITS:
                table.belote = seat
        table.turn = (start.dealer + 1) % 4
    return tables


@njit(cache=True)
def _trump_first(suit: int, trump: int) -> int:
    return 0 if suit == trump else suit + (suit < trump)


@njit(cache=True)
def _read_auction(table: Table, start: Any) -> int:
    trump = 0
    for call in start.calls:
        if 0 < call < COINCHE_CALL:
            trump = (call - 1) % 4
    table.stake = 1
    side_bids = np.zeros(2, np.int64)
    for place in range(len(start.calls)):
        call, seat = start.calls[place], (start.dealer + 1 + place) % 4
        if call >= COINCHE_CALL:
            table.stake *= 2
        elif call == 0 and place < 4 and table.stake == 1:
            table.promise[seat] |= 64
        elif call > 0:
            step, suit = (call - 1) // 4 + 1, _trump_first((call - 1) % 4, trump)
            table.taker, table.value = seat, VALUES[step - 1]
            table.suits_bid[seat] |= 1 << suit
            if suit == 0:
                table.first_bid[seat] = table.first_bid[seat] or table.value
                before = side_bids[seat % 2]
                table.promise[seat] |= (8 if before else 1) << min(2, step - before - 1)
                side_bids[seat % 2] = step
    table.promise[table.taker] |= 128
    return trump


@njit(cache=True)
def unplayed_cards(table: Table, suit: int) -> int:
    hands = table.hands
    return int(hands[0, suit] | hands[1, suit] | hands[2, suit] | hands[3, suit])


@njit(cache=True)
def beating(table: Table, suit: int) -> int:
    """The cards of a suit that would take the trick from its holder."""
    if table.place == 0:
        return 0
    if suit == table.best // 8:
        return int((1 << table.best % 8) - 1)
    return 255 if suit == 0 else 0


@njit(cache=True)
def legal_cards(table: Table) -> int:
    hand = table.hands[table.turn]
    whole = 0
    for suit in range(4):
        whole |= int(hand[suit]) << 8 * suit
    if table.place == 0:
        return whole
    if table.led != 0:
        if hand[table.led]:
            return whole & 255 << 8 * int(table.led)
        if table.winner == (table.turn + 2) % 4:
            return whole
    return whole & 255 & beating(table, 0) or whole & 255 or whole


@njit(cache=True)
def play(table: Table, card: int) -> None:
    seat, suit, bit = table.turn, card // 8, 1 << card % 8
    table.hands[seat, suit] ^= bit
    table.played[seat, suit] |= bit
    table.pot += POINTS[card]
    if seat == table.belote and suit == 0 and bit & BELOTE_BITS:
        table.announced = 1
    if table.place == 0:
        table.led = suit
        table.suits_led[seat] |= 1 << suit
    else:
        _note_what_is_shown(table, seat, card)
    if table.place == 0 or bit & beating(table, suit):
        table.best, table.winner = card, seat
    table.place, table.turn = table.place + 1, (seat + 1) % 4
    if table.place == 4:
        side = table.winner % 2
        table.tricks[side] += 1
        table.points[side] += table.pot + LAST_TRICK_POINTS * (table.tricks.sum() == 8)
        table.place, table.pot, table.turn = 0, 0, table.winner


@njit(cache=True)
def _note_what_is_shown(table: Table, seat: int, card: int) -> None:
    suit, bit = card // 8, 1 << card % 8
    if suit != table.led:
        table.barred[seat, table.led] = 255
        if suit != 0 and table.first_discard[seat] == 0:
            table.first_discard[seat] = 1 << suit
            if table.winner == (seat + 2) % 4 and POINTS[card] == 0:
                table.call[seat] = suit
    if table.led == 0 or (suit != table.led and table.winner != (seat + 2) % 4):
        if suit != 0:
            table.barred[seat, 0] = 255
        elif not bit & beating(table, 0):
            table.barred[seat, 0] |= beating(table, 0)


@njit(cache=True)
def play_all(tables: Array, cards: Array) -> None:
    for index in range(len(tables)):
        play(tables[index], cards[index])


@njit(cache=True)
def margins(tables: Array) -> Array:
    """Side 0's score less side 1's, for finished deals."""
    result = np.zeros(len(tables), np.float32)
    for index in range(len(tables)):
        table = tables[index]
        takers = table.taker % 2
        theirs = BELOTE_POINTS * (table.belote >= 0 and table.belote % 2 == takers)
        against = BELOTE_POINTS * (table.belote >= 0) - theirs
        if table.tricks[takers] == 8:
            margin = CAPOT * table.stake + theirs
        elif table.points[takers] + theirs >= table.value:
            kept = table.points[1 - takers] if table.stake == 1 else 0
            margin = table.value * table.stake + theirs - kept
        else:
            margin = -(DEAL_POINTS + table.value) * table.stake
        result[index] = (margin - against) * (1 - 2 * takers)
    return result
