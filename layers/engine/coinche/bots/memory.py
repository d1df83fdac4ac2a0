"""What the cards played so far have shown, for a player who forgets nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeAlias

from ..cards import DECK, SUITS, Card, Suit, points, strength
from ..seats import SEATS, Seat

if TYPE_CHECKING:
    from ..tricks import Trick
    from ..view import View

Holding: TypeAlias = int
"""Some cards of one suit, as a byte whose lowest bit is the strongest card."""

WHOLE_SUIT: Final = 255
BITS: Final = {trump: {card: 128 >> strength(card, trump) for card in DECK} for trump in SUITS}
_POINTS: Final = {trump: {card: points(card, trump) for card in DECK} for trump in SUITS}
_NOTHING: Final = {"S": 0, "H": 0, "D": 0, "C": 0}


class Memory:
    def __init__(self, view: View) -> None:
        contract = view.auction.contract
        assert contract is not None
        self.view = view
        self.contract = contract
        self.trump = contract.trump
        self.bits = bits = BITS[self.trump]
        self.held: dict[Suit, Holding] = dict(_NOTHING)
        for card in view.hand:
            self.held[card[1]] |= bits[card]
        self.played = [dict(_NOTHING) for _ in SEATS]
        self._barred = [dict(_NOTHING) for _ in SEATS]
        self.suits_led = ["", "", "", ""]
        self.first_discard: list[Card | None] = [None, None, None, None]
        self.call: list[Suit | None] = [None, None, None, None]
        """The suit that a seat asked for, by a small first discard on its partner's trick."""
        self.taken = [0, 0]
        """Each side's points in finished tricks."""
        for trick in view.tricks:
            self.taken[trick.winner % 2] += self._watch(trick)
        self.pot = self._watch(view.trick) if view.trick.cards else 0
        a, b, c, d = self.played
        self.unseen: dict[Suit, Holding] = {
            s: WHOLE_SUIT ^ (a[s] | b[s] | c[s] | d[s] | self.held[s]) for s in SUITS
        }
        if view.belote is not None:
            for seat in SEATS:
                if seat != view.belote:
                    self._barred[seat][self.trump] |= (
                        bits["K" + self.trump] | bits["Q" + self.trump]
                    )

    def possible(self, seat: Seat, suit: Suit) -> Holding:
        """The cards of a suit that another seat can still have."""
        return self.unseen[suit] & ~self._barred[seat][suit]

    def _watch(self, trick: Trick) -> int:
        """Notes what each card gives away, and returns the trick's points."""
        # This runs for every card at every decision, hence the inlined arithmetic.
        trump, bits, worth = self.trump, self.bits, _POINTS[self.trump]
        seat = winner = trick.leader
        led = trick.cards[0][1]
        self.suits_led[seat] += led
        best_led = best_trump = WHOLE_SUIT + 1
        pot = 0
        for card in trick.cards:
            suit, bit = card[1], bits[card]
            self.played[seat][suit] |= bit
            pot += worth[card]
            if suit == led != trump:
                if bit < best_led and best_trump > WHOLE_SUIT:
                    best_led, winner = bit, seat
            else:
                barred = self._barred[seat]
                if suit != led:
                    barred[led] = WHOLE_SUIT
                if suit != trump and self.first_discard[seat] is None:
                    self.first_discard[seat] = card
                    if winner == (seat + 2) % 4 and not worth[card]:
                        self.call[seat] = suit
                if suit == trump and bit < best_trump:
                    best_trump, winner = bit, seat
                elif led == trump or winner != (seat + 2) % 4:
                    # The seat owed a higher trump, or failing that any trump.
                    barred[trump] |= best_trump - 1 if suit == trump else WHOLE_SUIT
            seat = (seat + 1) % 4
        return pot
