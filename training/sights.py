"""What the networks see of a table: a fast copy of the expert's sight, and the critic's."""

from typing import NamedTuple

import numpy as np
from numba import njit

from coinche.bidding import CAPOT
from coinche.bots.network.play_inputs import NEED_STEPS, POT_STEPS
from coinche.bots.second.expert_cards import FALSE_SIGNAL_PRICE, FIRM_PRICE, PLIANT_PRICE
from coinche.scoring import BELOTE_POINTS, DEAL_POINTS

from .auctions import BARRED, LENGTH, Array
from .call_sights import gauge
from .manners import breaching_cards, false_signals, possible
from .tables import Table, beating, legal_cards, unplayed_cards

VIEW_BYTES = 83
CRITIC_BYTES = 55

_POT_STEPS, _NEED_STEPS = np.array(POT_STEPS), np.array(NEED_STEPS)


class Sights(NamedTuple):
    """One row for each table whose player has a choice."""

    tables: Array
    bits: Array
    extras: Array
    """What the expert adds to each output's value."""
    cards: Array
    """The table's card for each output."""


def look(tables: Array) -> tuple[Sights, Array]:
    """Also gives one legal card for every table, which is the move where there is no choice."""
    count = len(tables)
    sights = Sights(
        tables=np.empty(count, np.int64),
        bits=np.empty((count, VIEW_BYTES), np.uint8),
        extras=np.empty((count, 32), np.float32),
        cards=np.empty((count, 32), np.int8),
    )
    cards = np.empty(count, np.int64)
    rows = _look(tables, cards, sights)
    return Sights(*(array[:rows] for array in sights)), cards


@njit(cache=True)
def _look(tables: Array, cards: Array, sights: Sights) -> int:
    view, suits, row = sights.bits, np.empty(4, np.int64), 0
    for index in range(len(tables)):
        table = tables[index]
        legal = legal_cards(table)
        cards[index] = 0
        while not legal >> cards[index] & 1:
            cards[index] += 1
        if legal & legal - 1 == 0:
            continue
        sights.tables[row] = index
        firm, pliant = breaching_cards(table, legal)
        false = false_signals(table, legal)
        _order_suits(table, suits)
        for output in range(32):
            card = sights.cards[row, output] = suits[output // 8] * 8 + output % 8
            price = FIRM_PRICE if firm >> card & 1 else PLIANT_PRICE * (pliant >> card & 1)
            price = FALSE_SIGNAL_PRICE if false >> card & 1 else price
            sights.extras[row, output] = -price if legal >> card & 1 else BARRED
        for slot in range(4):
            _suit_as_seen(
                table, suits[slot], legal >> 8 * suits[slot] & 255, view[row, slot * 14 :]
            )
        is_known = table.announced or table.belote == table.turn
        _stakes(table, table.belote if is_known else -1, view[row, 56:])
        _bids_and_signals(table, suits, view[row, 71:])
        row += 1
    return row


@njit(cache=True)
def lay_open(tables: Array) -> Array:
    """The critic's sight of tables between two tricks: all four hands, from the leader's seat."""
    bits, suits = np.empty((len(tables), CRITIC_BYTES), np.uint8), np.empty(4, np.int64)
    for index in range(len(tables)):
        table = tables[index]
        _order_suits(table, suits)
        for slot in range(4):
            _suit_laid_open(table, suits[slot], bits[index, slot * 10 :])
        _stakes(table, table.belote, bits[index, 40:])
    return bits


@njit(cache=True)
def _order_suits(table: Table, suits: Array) -> None:
    suits[0] = 0
    for suit in range(1, 4):
        mine = table.hands[table.turn, suit]
        is_led = table.place > 0 and table.led == suit
        key = ((is_led * 16 + LENGTH[mine]) * 256 + mine) * 256 + unplayed_cards(table, suit)
        suits[suit] = key * 4 + suit
    for first, second in ((1, 2), (2, 3), (1, 2)):
        if suits[first] < suits[second]:
            suits[first], suits[second] = suits[second], suits[first]
    for slot in range(1, 4):
        suits[slot] &= 3


@njit(cache=True)
def _standing(cards: int, unplayed: int) -> int:
    result, place = 0, 0
    for bit in range(8):
        result |= (cards >> bit & 1) << place
        place += unplayed >> bit & 1
    return result


@njit(cache=True)
def _best_in(table: Table, suit: int) -> int:
    return 1 << int(table.best) % 8 if table.place and table.best // 8 == suit else 0


@njit(cache=True)
def _suit_as_seen(table: Table, suit: int, playable: int, out: Array) -> None:
    mine, unplayed = table.hands[table.turn, suit], unplayed_cards(table, suit)
    out[0] = mine
    out[1] = playable & beating(table, suit)
    out[2] = _standing(mine, unplayed)
    out[3] = _best_in(table, suit)
    out[4] = (1 << LENGTH[unplayed ^ mine]) - 1
    out[5] = (1 << min(5, LENGTH[mine])) - 1
    out[6] = (table.place > 0 and table.led == suit) << 6
    out[7] = (table.suits_bid[table.turn] >> suit & 1) << 3
    for other in range(3):
        seat = (table.turn + 1 + other) % 4
        may_hold = possible(table, 1 + other, suit)
        out[5] |= (may_hold == 0) << 5 + other
        out[6] |= (table.suits_led[seat] >> suit & 1) << other
        out[6] |= (table.first_discard[seat] >> suit & 1) << 3 + other
        out[7] |= (table.suits_bid[seat] >> suit & 1) << other
        out[8 + other] = may_hold
        out[11 + other] = table.played[seat, suit]


@njit(cache=True)
def _suit_laid_open(table: Table, suit: int, out: Array) -> None:
    unplayed = unplayed_cards(table, suit)
    out[8], out[9] = 0, 0
    for place in range(4):
        held = table.hands[(table.turn + place) % 4, suit]
        out[place] = held
        out[4 + place] = _standing(held, unplayed)
        out[8 + place // 2] |= (1 << min(4, LENGTH[held])) - 1 << place % 2 * 4


@njit(cache=True)
def _bids_and_signals(table: Table, suits: Array, out: Array) -> None:
    out[8:12] = 0
    for place in range(4):
        seat = (table.turn + place) % 4
        out[2 * place] = (1 << min(8, table.count[seat])) - 1
        out[2 * place + 1] = 1 << table.first_kind[seat] >> 1 | (table.coincher == seat) << 4
        for slot in range(4):
            out[8 + slot] |= (slot > 0 and table.call[seat] == suits[slot]) << place
            out[8 + slot] |= (table.named[seat] >> suits[slot] & 1) << place + 4


@njit(cache=True)
def _stakes(table: Table, belote: int, out: Array) -> None:
    seat, takers = table.turn, table.taker % 2
    for place in range(4):
        out[place] = table.promise[(seat + place) % 4]
    out[4] = 1 << table.place | (8 << (table.winner - seat) % 4 if table.place else 0)
    out[5] = (1 << table.tricks[0] + table.tricks[1]) - 1
    out[6] = gauge(table.pot, _POT_STEPS)
    out[7] = (1 << min(8, table.value // 10 - 8)) - 1
    attacking = seat % 2 == takers
    out[8] = (
        attacking
        | (table.stake > 1) << 1
        | (table.value == CAPOT) << 2
        | (table.tricks[1 - takers] == 0) << 3
        | (belote >= 0 and belote % 2 == seat % 2) << 4
        | (belote >= 0 and belote % 2 != seat % 2) << 5
    )
    goal = table.value - BELOTE_POINTS * (belote >= 0 and belote % 2 == takers)
    to_make = gauge(goal - table.points[takers], _NEED_STEPS)
    to_defeat = gauge(DEAL_POINTS + 1 - goal - table.points[1 - takers], _NEED_STEPS)
    for byte in range(3):
        out[9 + byte] = (to_make if attacking else to_defeat) >> 8 * byte & 255
        out[12 + byte] = (to_defeat if attacking else to_make) >> 8 * byte & 255
