"""A fast copy of the card play, compiled by Numba. `test_copy.py` holds it to the engine.

Suit 0 is the trump, and the others keep their order. A holding is one byte for each suit, whose
bit 0 is the strongest card. A card is suit × 8 + bit.
"""

from typing import Any, TypeAlias

import numpy as np
from numba import njit

from coinche.bidding import BID_VALUES, CAPOT
from coinche.cards import points, strongest_first
from coinche.scoring import BELOTE_POINTS, DEAL_POINTS, LAST_TRICK_POINTS

from .auctions import AS_PLAIN, BELOTE_BITS, COINCHE_CALL, OPENING, OVERCALL, Array, Auction

Table: TypeAlias = Any
"""One record of `TABLE`."""

TABLE = np.dtype(
    [(name, "i2", (4, 4)) for name in ("hands", "played", "barred")]
    + [(name, "i2", (4,)) for name in ("suits_led", "first_discard", "suits_bid", "promise")]
    + [(name, "i2", (4,)) for name in ("call", "named", "count", "first_kind", "first_count")]
    + [(name, "i2", (2,)) for name in ("points", "tricks")]
    + [(name, "i2") for name in ("taker", "value", "stake", "belote", "announced", "turn")]
    + [(name, "i2") for name in ("place", "led", "best", "winner", "pot", "coincher")]
)

VALUES = np.array(BID_VALUES)
POINTS = np.array(
    [points(c, "S") for c in strongest_first("S", "S") + 3 * strongest_first("H", "S")]
)


@njit(cache=True)
def open_tables(auctions: Array) -> Array:
    """The auctions must have ended on a contract."""
    tables = np.zeros(len(auctions), TABLE)
    for index in range(len(auctions)):
        auction, table = auctions[index], tables[index]
        trump, table.belote = auction.trump, -1
        for seat in range(4):
            for suit in range(4):
                held, place = auction.hands[seat, suit], _trump_first(suit, trump)
                table.hands[seat, place] = AS_PLAIN[held] if place else held
                table.named[seat] |= (
                    auction.first_kinds[seat, suit] in (OPENING, OVERCALL)
                ) << place
            table.count[seat] = auction.counts[seat, trump]
            table.first_kind[seat] = auction.first_kinds[seat, trump]
            table.first_count[seat] = auction.first_counts[seat, trump]
            if table.hands[seat, 0] & BELOTE_BITS == BELOTE_BITS:
                table.belote = seat
        table.taker, table.value, table.stake = (
            auction.taker,
            VALUES[auction.step - 1],
            auction.stake,
        )
        table.turn = (auction.dealer + 1) % 4
        _read_calls(table, auction)
    return tables


@njit(cache=True)
def _trump_first(suit: int, trump: int) -> int:
    return 0 if suit == trump else suit + (suit < trump)


@njit(cache=True)
def _read_calls(table: Table, auction: Auction) -> None:
    side_bids = np.zeros(2, np.int64)
    table.coincher = -1
    for place in range(auction.length):
        call, seat = auction.calls[place], (auction.dealer + 1 + place) % 4
        if call == COINCHE_CALL:
            table.coincher = seat
            break
        if call == 0:
            table.promise[seat] |= 64 * (place < 4)
            continue
        step, suit = (call - 1) // 4 + 1, _trump_first((call - 1) % 4, auction.trump)
        table.suits_bid[seat] |= 1 << suit
        if suit == 0:
            before = side_bids[seat % 2]
            table.promise[seat] |= (8 if before else 1) << min(2, step - before - 1)
            side_bids[seat % 2] = step
    table.promise[table.taker] |= 128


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
def scores(tables: Array) -> Array:
    """Each side's score, for finished deals."""
    result = np.zeros((len(tables), 2), np.int64)
    for index in range(len(tables)):
        table, score = tables[index], result[index]
        takers = table.taker % 2
        if table.belote >= 0:
            score[table.belote % 2] = BELOTE_POINTS
        if table.tricks[takers] == 8:
            score[takers] += CAPOT * table.stake
        elif table.points[takers] + score[takers] >= table.value:
            score[takers] += table.value * table.stake
            score[1 - takers] += table.points[1 - takers] if table.stake == 1 else 0
        else:
            score[takers] = 0
            score[1 - takers] += (DEAL_POINTS + table.value) * table.stake
    return result
