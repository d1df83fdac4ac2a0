"""The table as a careful player reads it, with the bids understood by these conventions."""

from ...bidding import LOWEST_BID
from ...cards import Card
from ..knowledge.reading import Reading
from .conventions import bids_by


class FirstReading(Reading):
    def partners_promise(self) -> list[Card]:
        """The top trumps that the partner's bids point to, among those it can still have."""
        mine, its = [
            [value for value, suit in bids_by(self.view.auction, seat) if suit == self.trump]
            for seat in (self.view.seat, self.partner)
        ]
        if not its:
            return []
        honours = ["J" + self.trump, "9" + self.trump]
        possible = [card for card in honours if self.may_hold(self.partner, card)]
        if mine and mine[0] < its[0]:
            # Only a raise of twenty points to anything: ten may well be an ace.
            return [card for card in possible if card[0] == "J" and its[0] - mine[0] >= 20]
        if its[0] > LOWEST_BID:
            return possible
        has_shown_one = any(self.played[self.partner][self.trump] & self.bits[c] for c in honours)
        return [] if has_shown_one else possible[:1]
