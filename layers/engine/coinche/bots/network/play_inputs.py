"""Turns a view of the play into the network's inputs: one for each bit of these bytes.

Seats are counted from the player's, and suits fill four slots with the trump first, so that
positions which differ only in their names look alike. The weights depend on every bit here.
"""

from typing import Final

from ...bidding import BID_VALUES, BIDS, CAPOT, COINCHE, PASS
from ...cards import SUITS, Suit, has_belote
from ...scoring import BELOTE_POINTS, DEAL_POINTS
from ...seats import Seat
from ...tricks import beats
from ..knowledge.memory import LENGTH, PLACES, Memory

POT_STEPS: Final = (0, 3, 9, 12, 19, 23, 29, 39)
_SMALL_NEEDS: Final = (0, 2, 4, 7, 10, 13, 16, 19, 22, 25, 28, 32)
NEED_STEPS: Final = (*_SMALL_NEEDS, 36, 40, 45, 50, 55, 60, 66, 72, 80, 90, 100, 115)

_OPENED: Final = 1
_RAISED: Final = 8
_PASSED_FIRST: Final = 64
_TAKER: Final = 128


def suit_slots(memory: Memory) -> list[Suit]:
    """The trump, then the suit led, then the others by what the hand holds in them."""
    cards = memory.view.trick.cards
    led = cards[0][1] if cards else None
    keys = [
        (suit == led, LENGTH[memory.held[suit]], memory.held[suit], memory.unseen[suit], index)
        for index, suit in enumerate(SUITS)
        if suit != memory.trump
    ]
    return [memory.trump] + [SUITS[key[4]] for key in sorted(keys, reverse=True)]


def inputs_of_play(memory: Memory, slots: list[Suit]) -> bytes:
    view = memory.view
    seats = [(view.seat + place) % 4 for place in range(4)]
    suits_bid, promises = _read_auction(memory)
    winning = _winning_cards(memory)
    inputs: list[int] = []
    for suit in slots:
        inputs += _suit_bytes(memory, suit, seats, suits_bid, winning[suit])
    return bytes(inputs + [promises[seat] for seat in seats] + _stake_bytes(memory))


def gauge(amount: int, steps: tuple[int, ...]) -> int:
    """One bit for each step that the amount exceeds."""
    return (1 << len([step for step in steps if amount > step])) - 1


def _read_auction(memory: Memory) -> tuple[list[str], list[int]]:
    """The suits that each seat named, and how far it opened or raised the trump."""
    suits_bid, promises, side_steps = ["", "", "", ""], [0, 0, 0, 0], [0, 0]
    for place, (seat, call) in enumerate(memory.view.auction.calls):
        if call == COINCHE:
            break
        if call == PASS:
            promises[seat] |= _PASSED_FIRST if place < 4 else 0
            continue
        value, suit = BIDS[call]
        suits_bid[seat] += suit
        if suit == memory.trump:
            step, before = BID_VALUES.index(value) + 1, side_steps[seat % 2]
            promises[seat] |= (_RAISED if before else _OPENED) << min(2, step - before - 1)
            side_steps[seat % 2] = step
    promises[memory.contract.taker] |= _TAKER
    return suits_bid, promises


def _winning_cards(memory: Memory) -> dict[Suit, int]:
    winning = {"S": 0, "H": 0, "D": 0, "C": 0}
    best = memory.view.trick.best
    for card in memory.view.legal:
        if best and beats(card, best, memory.trump):
            winning[card[1]] |= memory.bits[card]
    return winning


def _suit_bytes(
    memory: Memory, suit: Suit, seats: list[Seat], suits_bid: list[str], winning: int
) -> list[int]:
    trick, held, unseen = memory.view.trick, memory.held[suit], memory.unseen[suit]
    best = memory.bits[trick.best] if trick.best and trick.best[1] == suit else 0
    lengths = (1 << min(5, LENGTH[held])) - 1
    signals = 64 if trick.cards and trick.cards[0][1] == suit else 0
    named = 8 if suit in suits_bid[seats[0]] else 0
    possible: list[int] = []
    played: list[int] = []
    for seat, flag in ((seats[1], 1), (seats[2], 2), (seats[3], 4)):
        possible.append(memory.possible(seat, suit))
        played.append(memory.played[seat][suit])
        discard = memory.first_discard[seat]
        if not possible[-1]:
            lengths |= flag << 5
        if suit in memory.suits_led[seat]:
            signals |= flag
        if discard and discard[1] == suit:
            signals |= flag << 3
        if suit in suits_bid[seat]:
            named |= flag
    out = (1 << LENGTH[unseen]) - 1
    own = [held, winning, _standing(held, held | unseen), best]
    return [*own, out, lengths, signals, named, *possible, *played]


def _standing(held: int, unplayed: int) -> int:
    """The holding among the unplayed cards alone: its lowest bit is the master."""
    standing = 0
    for place in PLACES[held]:
        standing |= 1 << LENGTH[unplayed & ((1 << place) - 1)]
    return standing


def _stake_bytes(memory: Memory) -> list[int]:
    view, contract = memory.view, memory.contract
    side, takers, place = view.seat % 2, contract.taker % 2, len(view.trick.cards)
    holder = view.seat if has_belote(view.hand, memory.trump) else view.belote
    belote = None if holder is None else holder % 2
    facts = (
        side == takers,
        contract.stake > 1,
        contract.value == CAPOT,
        all(trick.winner % 2 == takers for trick in view.tricks),
        belote == side,
        belote == 1 - side,
    )
    goal = contract.value - (BELOTE_POINTS if belote == takers else 0)
    to_make = gauge(goal - memory.taken[takers], NEED_STEPS)
    to_defeat = gauge(DEAL_POINTS + 1 - goal - memory.taken[1 - takers], NEED_STEPS)
    ours, theirs = (to_make, to_defeat) if side == takers else (to_defeat, to_make)
    return [
        1 << place | (8 << (view.trick.winner - view.seat) % 4 if place else 0),
        (1 << len(view.tricks)) - 1,
        gauge(memory.pot, POT_STEPS),
        (1 << min(8, contract.value // 10 - 8)) - 1,
        sum([1 << index for index, fact in enumerate(facts) if fact]),
    ] + [need >> shift & 255 for need in (ours, theirs) for shift in (0, 8, 16)]
