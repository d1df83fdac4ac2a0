"""What a careful player works out during the play: counts, voids, masters and likely ruffs."""

from typing import Final

from ...cards import SUITS, Card, Cards, Suit, points, strongest_first
from ...scoring import TRICKS_PER_DEAL
from ...seats import Seat, left_of, partner_of, right_of, side_of
from ...tricks import beats
from ...view import View
from .memory import LENGTH, Memory

CERTAIN: Final = 100
# The chance in a hundred that a seat has none of n cards, shared among two or three seats.
VOID_AMONG_TWO: Final = (CERTAIN, 50, 23, 10, 4, 1, 0, 0, 0)
VOID_AMONG_THREE: Final = (CERTAIN, 67, 43, 27, 16, 9, 5, 2, 1)
FIRST_ROUND_OF_TRUMPS: Final = 5
"""With this many trumps out, the taker has more of them than the defence."""


def _every_holding(ranking: Cards) -> list[Cards]:
    holdings: list[Cards] = [()]
    for card in ranking:
        holdings += [(*cards, card) for cards in holdings]
    return holdings


_PLAIN: Final = {suit: _every_holding(strongest_first(suit, None)) for suit in SUITS}
_LISTS: Final = {s: _PLAIN | {s: _every_holding(strongest_first(s, s))} for s in SUITS}
"""By trump and by suit, the cards of each holding."""


def is_ace_or_ten(card: Card) -> bool:
    return card[0] in "AT"


class Reading(Memory):
    """Lists of one suit run from strongest to weakest."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.partner = partner_of(view.seat)
        self.opponents = (left_of(view.seat), right_of(view.seat))
        self.attacking = side_of(self.contract.taker) == side_of(view.seat)
        self.tricks_left = TRICKS_PER_DEAL - len(view.tricks)
        self.led = view.trick.cards[0][1] if view.trick.cards else ""
        self.is_last = len(view.trick.cards) == 3
        self._lists = lists = _LISTS[self.trump]
        self.mine = {suit: lists[suit][self.held[suit]] for suit in SUITS}
        self.side_suits = [suit for suit in SUITS if suit != self.trump and self.held[suit]]
        """The plain suits in the hand."""
        left, right = self.opponents
        theirs = self.possible(left, self.trump) | self.possible(right, self.trump)
        self.enemy_trumps = lists[self.trump][theirs]
        """The trumps that the opponents can still have."""

    def out(self, suit: Suit) -> Cards:
        """The cards of a suit that the three other seats still hold."""
        return self._lists[suit][self.unseen[suit]]

    def holdings(self, seat: Seat, suit: Suit) -> Cards:
        """The cards of a suit that another seat can have."""
        return self._lists[suit][self.possible(seat, suit)]

    def may_hold(self, seat: Seat, card: Card) -> bool:
        return bool(self.possible(seat, card[1]) & self.bits[card])

    def is_master(self, card: Card) -> bool:
        """Whether no other seat holds a stronger card of its suit."""
        return not self.unseen[card[1]] & (self.bits[card] - 1)

    def stronger_out(self, card: Card) -> int:
        return LENGTH[self.unseen[card[1]] & (self.bits[card] - 1)]

    def takes_trick(self, card: Card) -> bool:
        """Whether the card beats all those on the table."""
        best = self.view.trick.best
        return best is None or beats(card, best, self.trump)

    def ruff_risk(self, seat: Seat, suit: Suit) -> int:
        """The chance in a hundred that a seat which may have a trump is out of a plain suit."""
        if not self.possible(seat, self.trump):
            return 0
        if not self.possible(seat, suit):
            return CERTAIN
        holders = 0
        for other in (*self.opponents, self.partner):
            holders += self.possible(other, suit) > 0
        if holders == 1:
            return 0
        return (VOID_AMONG_TWO if holders == 2 else VOID_AMONG_THREE)[LENGTH[self.unseen[suit]]]

    def enemy_ruff_risk(self, suit: Suit) -> int:
        if not self.enemy_trumps:
            return 0
        left, right = self.opponents
        return max(self.ruff_risk(left, suit), self.ruff_risk(right, suit))

    def should_hold(self, card: Card, risk: int) -> bool:
        """Whether a card that leads the trick should survive the one opponent still to play.

        A ruff is feared only if its chance is above `risk`.
        """
        if self.is_last:
            return True
        seat = self.opponents[0]
        threats = self.holdings(seat, self.led)
        if self.led == self.trump:
            promised = self.partners_promise()
            threats = tuple(other for other in threats if other not in promised)
        elif self.ruff_risk(seat, self.led) > risk:
            threats += self.holdings(seat, self.trump)
        return not any(beats(other, card, self.trump) for other in threats)

    def partner_should_win(self, risk: int) -> bool:
        best = self.view.trick.best
        if best is None or self.view.trick.winner != self.partner:
            return False
        return self.should_hold(best, risk)

    def trumps_to_draw(self) -> list[Card]:
        """The opponents' possible trumps, less those that the partner has bid."""
        promised = self.partners_promise()
        return [card for card in self.enemy_trumps if card not in promised]

    def calling_cards(self) -> list[Card]:
        """The small cards that would show an ace, if this is the hand's first discard."""
        if not self.led or self.mine[self.led] or self.first_discard[self.view.seat]:
            return []
        suits = [self.mine[suit] for suit in self.side_suits if self.mine[suit][0][0] == "A"]
        return [held[-1] for held in suits if not points(held[-1], self.trump)]

    def partners_call(self) -> Suit | None:
        """The suit that the partner asked for, if it can be led and the ace can still win."""
        suit = self.call[self.partner]
        if suit is None or not self.mine[suit] or not self.may_hold(self.partner, "A" + suit):
            return None
        return suit if self.enemy_ruff_risk(suit) < CERTAIN else None

    def partners_promise(self) -> list[Card]:
        """The top trumps that the partner's bids point to. Only a generation's conventions tell."""
        return []
