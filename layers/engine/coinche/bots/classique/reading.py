"""What a careful player works out from the cards played: counts, voids and masters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...bidding import BIDS
from ...cards import SUITS, Card, Suit, belote_cards, points, strength, strongest_first
from ...scoring import TRICKS_PER_DEAL
from ...seats import Seat, left_of, partner_of, right_of, side_of
from ...tricks import Trick, beats

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...view import View


class Reading:
    """One seat's knowledge during the play. Lists of one suit run from strongest to weakest."""

    def __init__(self, view: View) -> None:
        contract = view.auction.contract
        assert contract is not None
        self.view = view
        self.contract = contract
        self.trump = contract.trump
        self.partner = partner_of(view.seat)
        self.opponents = (left_of(view.seat), right_of(view.seat))
        self.attacking = side_of(contract.taker) == side_of(view.seat)
        self.tricks_left = TRICKS_PER_DEAL - len(view.tricks)

        self._voids: list[list[Suit]] = [[], [], [], []]
        self._unbeaten_trumps: list[list[Card]] = [[], [], [], []]
        self.partner_discards: list[Card] = []
        seen = set(view.hand)
        for trick in view.tricks + (view.trick,):
            seen.update(trick.cards)
            self._learn_from(trick)

        self.mine: dict[Suit, list[Card]] = {}
        self.out: dict[Suit, list[Card]] = {}
        """The cards that the three other seats still hold."""
        for suit in SUITS:
            cards = strongest_first(suit, self.trump)
            self.mine[suit] = [card for card in cards if card in view.hand]
            self.out[suit] = [card for card in cards if card not in seen]
        self.side_suits = [suit for suit in SUITS if suit != self.trump and self.mine[suit]]
        """The plain suits in the hand."""
        self.enemy_trumps = [
            card
            for card in self.out[self.trump]
            if self.may_hold(self.opponents[0], card) or self.may_hold(self.opponents[1], card)
        ]

    def _learn_from(self, trick: Trick) -> None:
        if not trick.cards:
            return
        trump, best, winner = self.trump, trick.cards[0], trick.leader
        led, seat = best[1], trick.leader
        for card in trick.cards[1:]:
            seat = left_of(seat)
            suit, wins = card[1], beats(card, best, trump)
            if suit != led:
                self._voids[seat].append(led)
                if suit != trump and seat == self.partner:
                    self.partner_discards.append(card)
            owed_trump = led == trump or (suit != led and winner != partner_of(seat))
            if owed_trump and suit != trump:
                self._voids[seat].append(trump)
            elif owed_trump and not wins:
                self._unbeaten_trumps[seat].append(best)
            if wins:
                best, winner = card, seat

    def may_hold(self, seat: Seat, card: Card) -> bool:
        """Whether another seat can have this card, which is still out."""
        if card[1] in self._voids[seat]:
            return False
        if card[1] != self.trump:
            return True
        if self.view.belote is not None and card in belote_cards(self.trump):
            return seat == self.view.belote
        return all(beats(best, card, self.trump) for best in self._unbeaten_trumps[seat])

    def holdings(self, seat: Seat, suit: Suit) -> list[Card]:
        """The cards of a suit that another seat can have."""
        return [card for card in self.out[suit] if self.may_hold(seat, card)]

    def will_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is out of a plain suit and can still have a trump."""
        is_void = suit in self._voids[seat] or not self.out[suit]
        return is_void and bool(self.holdings(seat, self.trump))

    def opponent_will_ruff(self, suit: Suit) -> bool:
        return any(self.will_ruff(seat, suit) for seat in self.opponents)

    def is_master(self, card: Card) -> bool:
        """Whether no other seat holds a stronger card of its suit."""
        out = self.out[card[1]]
        return not out or beats(card, out[0], self.trump)

    def suits_bid_by(self, seat: Seat) -> list[Suit]:
        calls = self.view.auction.calls
        return [BIDS[call][1] for caller, call in calls if caller == seat and call in BIDS]

    def worth(self, card: Card) -> tuple[int, int]:
        """Orders cards by what losing them costs: points, then strength."""
        return points(card, self.trump), strength(card, self.trump)

    def cheapest(self, cards: Iterable[Card]) -> Card:
        """The card that is missed least: a low plain one that guards no ten and hides no ace."""
        return min(cards, key=self._regret)

    def _regret(self, card: Card) -> tuple[int, int, int]:
        suit = card[1]
        held = self.mine[suit]
        cost = points(card, self.trump)
        wins_later = self.is_master(card) and (self.out[suit] or not self.enemy_trumps)
        guards_ten = len(held) == 2 and held[0] == "T" + suit and not self.is_master(held[0])
        if suit == self.trump:
            cost += 12
        elif wins_later or guards_ten:
            cost += 5
        return cost, len(held), strength(card, self.trump)
