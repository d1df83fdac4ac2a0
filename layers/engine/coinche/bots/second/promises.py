"""What each call of an auction promises. A person's calls are read like a bot's.

A hand has a count in each suit (see `conventions`), and a side's bid is 60 plus what its two
hands have shown. So every bid promises a count: its value, less 60, less the partner's share.
"""

from typing import Final

from ...bidding import BIDS, CAPOT, Auction, Call
from ...cards import Suit
from ...seats import SEATS, Seat, partner_of, side_of
from ..knowledge.assets import STEP

BASE: Final = 60

OPENING: Final = "opening"
"""A new suit, freely: the first bid, a jump, or a bid over the partner."""
OVERCALL: Final = "overcall"
"""A new suit, just over the opponents."""
RAISE: Final = "raise"
"""The partner's suit, freely."""
COMPETE: Final = "compete"
"""The partner's suit, just over the opponents."""
REBID: Final = "rebid"
"""A suit that the hand has bid already, over the opponents."""
AGAIN: Final = "again"
"""The same over the partner. No bot does that, so it promises nothing."""
EVERY_TRICK: Final = "capot"


class Shown:
    """What an auction has told of each hand."""

    def __init__(self, auction: Auction) -> None:
        self.counts: list[dict[Suit, int]] = [{} for _ in SEATS]
        """For each seat, the count that it has promised in each suit that it has bid."""
        self.first_kinds: list[dict[Suit, str]] = [{} for _ in SEATS]
        """The kind of each seat's first bid in each suit."""
        self.promises: list[tuple[str, int]] = []
        """For each call, its kind and its count. An opening has its value, and a non-bid 0."""
        self._value, self._side = 0, -1
        for seat, call in auction.calls:
            self.promises.append(self._hear(seat, call) if call in BIDS else (call, 0))

    def kind_of(self, seat: Seat, value: int, suit: Suit) -> str:
        """What this bid would be, as the next one of the auction."""
        if value == CAPOT:
            return EVERY_TRICK
        is_pushed = self._side == 1 - side_of(seat)
        if suit in self.counts[seat]:
            return REBID if is_pushed else AGAIN
        is_forced = is_pushed and value == self._value + STEP
        if suit in self.counts[partner_of(seat)]:
            return COMPETE if is_forced else RAISE
        return OVERCALL if is_forced else OPENING

    def count_for(self, seat: Seat, value: int, suit: Suit) -> int:
        """The count that this bid would promise."""
        return value - BASE - self.counts[partner_of(seat)].get(suit, 0)

    def _hear(self, seat: Seat, call: Call) -> tuple[str, int]:
        value, suit = BIDS[call]
        kind, count = self.kind_of(seat, value, suit), 0
        if kind not in (AGAIN, EVERY_TRICK):
            count = self.counts[seat][suit] = self.count_for(seat, value, suit)
            self.first_kinds[seat][suit] = self.first_kinds[seat].get(suit, kind)
        self._value, self._side = value, side_of(seat)
        return kind, value if kind == OPENING else count


def promises_of(auction: Auction) -> list[tuple[str, int]]:
    return Shown(auction).promises
