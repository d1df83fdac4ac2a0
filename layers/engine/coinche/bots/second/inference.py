"""The table as a careful player reads it, with the bids understood by these conventions."""

from ...bidding import BIDS, LOWEST_BID
from ...cards import Card
from ...view import View
from ..knowledge.reading import Reading
from .promises import OPENING, OVERCALL, RAISE, Shown


class SecondReading(Reading):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._shown: Shown | None = None

    def shown(self) -> Shown:
        if self._shown is None:
            self._shown = Shown(self.view.auction)
        return self._shown

    def partners_promise(self) -> list[Card]:
        """The top trumps that the partner's first bid points to, among those it can still have."""
        honours = ["J" + self.trump, "9" + self.trump]
        possible = [card for card in honours if self.may_hold(self.partner, card)]
        if not possible:
            return []
        kind, points = self._partners_first_bid()
        if kind == OPENING and points > LOWEST_BID:
            return possible
        if kind == RAISE:
            # Only a raise of twenty points to anything: ten may well be an ace.
            return [card for card in possible if card[0] == "J" and points >= 20]
        has_shown_one = any(self.played[self.partner][self.trump] & self.bits[c] for c in honours)
        return possible[:1] if kind in (OPENING, OVERCALL) and not has_shown_one else []

    def _partners_first_bid(self) -> tuple[str, int]:
        for place, (seat, call) in enumerate(self.view.auction.calls):
            if seat == self.partner and call in BIDS and BIDS[call][1] == self.trump:
                return self.shown().promises[place]
        return "", 0
