"""A fast copy of the club's habits, with the price that the expert puts on breaking them.

Sets of cards are 32-bit masks here, in the table's order.
"""

import numpy as np
from numba import njit

from coinche.bots.knowledge.habits import SURE
from coinche.bots.knowledge.reading import CERTAIN, VOID_AMONG_THREE, VOID_AMONG_TWO

from .auctions import BELOTE_BITS, LENGTH, OPENING, OVERCALL, RAISE
from .tables import POINTS, Table, beating, unplayed_cards

_TRUMPS = 255
_JACK, _NINE = 1, 2
_ACES = 0x01010100
_TENS = 0x02020208
_ACES_AND_TENS = _ACES | _TENS | 4
_SMALL = sum(1 << card for card in range(32) if POINTS[card] < 10)
_WORTHLESS = sum(1 << card for card in range(32) if POINTS[card] == 0)
_VOID_CHANCES = np.array([[0] * 9, [0] * 9, VOID_AMONG_TWO, VOID_AMONG_THREE])


@njit(cache=True)
def _unseen(table: Table, suit: int) -> int:
    return unplayed_cards(table, suit) ^ int(table.hands[table.turn, suit])


@njit(cache=True)
def possible(table: Table, place: int, suit: int) -> int:
    """The cards of a suit that can be with the seat `place` turns after the player."""
    seat = (table.turn + place) % 4
    cards = _unseen(table, suit) & ~int(table.barred[seat, suit])
    is_elsewhere = suit == 0 and table.announced and seat != table.belote
    return cards & ~BELOTE_BITS if is_elsewhere else cards


@njit(cache=True)
def _ruff_risk(table: Table, place: int, suit: int) -> int:
    if not possible(table, place, 0):
        return 0
    if not possible(table, place, suit):
        return CERTAIN
    holders = 0
    for other in range(1, 4):
        holders += possible(table, other, suit) != 0
    return int(_VOID_CHANCES[holders, LENGTH[_unseen(table, suit)]])


@njit(cache=True)
def _masters(table: Table) -> int:
    masters = 0
    for suit in range(4):
        unseen = _unseen(table, suit)
        masters |= ((unseen & -unseen) - 1 & 255) << 8 * suit
    return masters


@njit(cache=True)
def _partners_promise(table: Table) -> int:
    partner = (table.turn + 2) % 4
    kind, count = table.first_kind[partner], table.first_count[partner]
    honours = possible(table, 2, 0) & (_JACK | _NINE)
    if kind == OPENING and count > 2:
        return honours
    if kind == RAISE:
        return honours & _JACK if count >= 2 else 0
    has_shown_one = table.played[partner, 0] & (_JACK | _NINE)
    return honours & -honours if kind in (OPENING, OVERCALL) and not has_shown_one else 0


@njit(cache=True)
def breaching_cards(table: Table, legal: int) -> tuple[int, int]:
    """The cards that break a firm habit, and those that break a pliant one."""
    return _in_following(table, legal) if table.place else _in_leading(table, legal)


@njit(cache=True)
def _in_leading(table: Table, hand: int) -> tuple[int, int]:
    masters, theirs = _masters(table), possible(table, 1, 0) | possible(table, 3, 0)
    attacking, trumps = table.turn % 2 == table.taker % 2, hand & _TRUMPS
    # All but the top one of the master trumps.
    breaching, pliant = trumps & masters & (trumps - 1), 0
    if attacking and trumps & masters and LENGTH[theirs & ~_partners_promise(table)] > 1:
        pliant |= ~_TRUMPS
        if LENGTH[trumps] > 3 or (LENGTH[trumps] == 3 and LENGTH[trumps & masters] > 1):
            breaching |= ~_TRUMPS
    if table.turn == table.taker and not table.suits_led[table.turn] and trumps & _JACK and theirs:
        breaching |= ~_TRUMPS
    if (table.turn + 2) % 4 == table.taker and trumps and LENGTH[theirs] >= 5:
        pliant |= ~_TRUMPS
    if hand & ~_TRUMPS:
        breaching |= 0 if theirs else _TRUMPS
        pliant |= 0 if attacking else _TRUMPS & ~masters
    for suit in range(1, 4):
        cards = 255 << 8 * suit
        if not hand & cards or CERTAIN in (_ruff_risk(table, 1, suit), _ruff_risk(table, 3, suit)):
            continue
        if not attacking and hand & cards & _ACES and _ruff_risk(table, 2, suit) < CERTAIN:
            breaching |= cards & ~masters
        if table.call[(table.turn + 2) % 4] == suit and possible(table, 2, suit) & 1:
            breaching |= ~(cards | _TRUMPS | masters)
    return breaching, pliant


@njit(cache=True)
def _in_following(table: Table, legal: int) -> tuple[int, int]:
    led = int(table.led)
    winning = 0
    for suit in range(4):
        winning |= beating(table, suit) << 8 * suit
    if table.winner != (table.turn + 2) % 4:
        partner_may_win = table.place == 1 and (
            (led != 0 and _ruff_risk(table, 2, led) == CERTAIN)
            or possible(table, 2, led) & beating(table, led) != 0
        )
        return _ACES_AND_TENS & ~winning if legal & _SMALL and not partner_may_win else 0, 0
    if not _is_sure(table):
        return 0, 0

    masters, breaching, pliant = _masters(table), 0, 0
    if led != 0 and legal & ~_TRUMPS:
        breaching |= _TRUMPS
    if legal & ~winning:
        pliant = 255 << 8 * led & winning & ~(_TENS & ~masters)
    at_risk = ~masters | (~winning if possible(table, 1, 0) | possible(table, 3, 0) else 0)
    if table.place == 3 and legal & _ACES_AND_TENS & ~_TRUMPS & at_risk:
        pliant |= ~_ACES_AND_TENS
    if not table.hands[table.turn, led] and not table.first_discard[table.turn]:
        calls = 0
        for suit in range(1, 4):
            if table.hands[table.turn, suit] & 1:
                calls |= int(table.hands[table.turn, suit]) << 8 * suit & _WORTHLESS
        breaching |= ~(calls | _ACES_AND_TENS) if calls else 0
    return breaching, pliant


@njit(cache=True)
def false_signals(table: Table, legal: int) -> int:
    if not table.place or table.winner != (table.turn + 2) % 4 or table.first_discard[table.turn]:
        return 0
    false = 0
    for suit in range(1, 4):
        if suit != table.led and _unseen(table, suit) & 1:
            false |= 255 << 8 * suit & _WORTHLESS
    others = legal & ~false & (~_TRUMPS if _is_sure(table) else -1)
    return false if others else 0


@njit(cache=True)
def _is_sure(table: Table) -> bool:
    if table.place == 3:
        return True
    threats = possible(table, 1, table.led) & beating(table, table.led)
    if table.led == 0:
        return not threats & ~_partners_promise(table)
    may_ruff = _ruff_risk(table, 1, table.led) > SURE
    return not threats and not (may_ruff and possible(table, 1, 0) & beating(table, 0))
