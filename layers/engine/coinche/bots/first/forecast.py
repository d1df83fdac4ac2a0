"""What a contract would bring if the auction ended on it, by the calling network."""

from collections.abc import Sequence
from typing import Final

from ...bidding import BID_VALUES, BIDS, COINCHE, PASS, SURCOINCHE, Call
from ...cards import SUITS, Suit
from ...seats import left_of, side_of
from ...view import View
from ..knowledge.memory import BITS
from ..network.kernel import CALLING_NETWORK, UNITS_PER_POINT, Kernel

_DOUBLED: Final = len(BID_VALUES)
"""The outputs are the seat's margin for each value of the contract, then the same when coinched."""


class Forecast:
    """Asks the network at most once for each trump and side."""

    def __init__(self, view: View, kernel: Kernel) -> None:
        self._view = view
        self._kernel = kernel
        self._outputs: list[dict[Suit, Sequence[int]]] = [{}, {}]
        """For their contracts, then for ours."""

    def value(self, call: Call) -> int:
        """The side's expected margin for the deal, in points, if no bid followed this call."""
        standing = self._view.auction.contract
        if call in BIDS:
            value, trump = BIDS[call]
            return self._margin(value, trump, 1, is_ours=True)
        if standing is None:
            return 0
        stake = {PASS: standing.stake, COINCHE: 2, SURCOINCHE: 4}[call]
        is_ours = side_of(standing.taker) == side_of(self._view.seat)
        return self._margin(standing.value, standing.trump, stake, is_ours=is_ours)

    def _margin(self, value: int, trump: Suit, stake: int, *, is_ours: bool) -> int:
        known = self._outputs[is_ours]
        if trump not in known:
            inputs = inputs_of_auction(self._view, trump, is_ours=is_ours)
            known[trump] = self._kernel(CALLING_NETWORK, inputs)
        outputs, step = known[trump], BID_VALUES.index(value)
        margin = outputs[step] if stake == 1 else outputs[_DOUBLED + step] * stake // 2
        return margin // UNITS_PER_POINT


def inputs_of_auction(view: View, trump: Suit, *, is_ours: bool) -> bytes:
    """The hand and the calls so far, for a contract in one trump. Each bit is an input."""
    held, lengths = {"S": 0, "H": 0, "D": 0, "C": 0}, {"S": 0, "H": 0, "D": 0, "C": 0}
    for card in view.hand:
        held[card[1]] |= BITS[trump][card]
        lengths[card[1]] = lengths[card[1]] << 1 | 1
    plain = sorted([(lengths[suit], held[suit], suit) for suit in SUITS if suit != trump])
    slots = [trump] + [suit for _, _, suit in plain]

    # For each seat, counted from ours: how high it opened the trump, how far it raised it,
    # and the other suits that it named, with whether it has passed.
    opened, raised, other = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
    side_steps, is_coinched = [0, 0], False
    for seat, call in view.auction.calls:
        place = (seat - view.seat) % 4
        if call not in BIDS:
            is_coinched = is_coinched or call == COINCHE
            other[place] |= 16 if side_steps[seat % 2] else 32 if max(opened) else 1
            continue
        value, suit = BIDS[call]
        step, before = BID_VALUES.index(value) + 1, side_steps[seat % 2]
        if suit == trump:
            (raised if before else opened)[place] = (1 << min(8, step - before)) - 1
            side_steps[seat % 2] = step
        else:
            other[place] |= 1 << slots.index(suit) | (step > 1) << 6 | (step > 3) << 7

    leader = (left_of(view.dealer) - view.seat) % 4
    facts = [1 << leader | is_coinched << 4, 255 if is_ours else 0, 0 if is_ours else 255]
    aces = (1 << sum([held[suit] & 1 for suit in slots[1:]])) - 1
    hand = [held[suit] for suit in slots] + [lengths[suit] for suit in slots] + [aces]
    return bytes(hand + opened + raised + other + facts)
