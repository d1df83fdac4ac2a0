"""What the cards played so far have shown, for a player who forgets nothing."""

from typing import Final, TypeAlias

from ...cards import DECK, SUITS, Card, Suit, points, strength
from ...seats import SEATS, Seat
from ...tricks import Trick
from ...view import View

Holding: TypeAlias = int
"""Some cards of one suit, as a byte whose lowest bit is the strongest card."""

WHOLE_SUIT: Final = 255
BITS: Final = {trump: {card: 128 >> strength(card, trump) for card in DECK} for trump in SUITS}
_POINTS: Final = {trump: {card: points(card, trump) for card in DECK} for trump in SUITS}
_NOTHING: Final = {"S": 0, "H": 0, "D": 0, "C": 0}

PLACES: Final = [tuple(n for n in range(8) if holding >> n & 1) for holding in range(256)]
"""The bits of each holding."""
LENGTH: Final = bytes([len(places) for places in PLACES])


class Memory:
    def __init__(self, view: View) -> None:
        contract = view.auction.contract
        assert contract is not None
        self.view = view
        self.contract = contract
        self.trump = trump = contract.trump
        self.bits = bits = BITS[trump]
        self.held: dict[Suit, Holding] = _NOTHING.copy()
        for card in view.hand:
            self.held[card[1]] |= bits[card]
        self.played = [_NOTHING.copy() for _ in SEATS]
        self._barred = [_NOTHING.copy() for _ in SEATS]
        self.suits_led = [""] * 4
        self.first_discard: list[Card | None] = [None] * 4
        self.call: list[Suit | None] = [None] * 4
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
                    self._barred[seat][trump] |= bits["K" + trump] | bits["Q" + trump]

    def possible(self, seat: Seat, suit: Suit) -> Holding:
        """The cards of a suit that another seat can still have."""
        return self.unseen[suit] & ~self._barred[seat][suit]

    def _watch(self, trick: Trick) -> int:
        """Notes what each card gives away, and returns the trick's points."""
        # Inlined: this runs for every card at every decision.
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
