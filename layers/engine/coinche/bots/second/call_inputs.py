"""The calling network's inputs: one for each bit of these bytes.

Seats are counted from the player's, and suits fill four slots with the side's own first, so that
positions which differ only in their names look alike. The weights depend on every bit here.
"""

from typing import Final

from ...bidding import BID_VALUES, BIDS
from ...cards import SUITS, Suit
from ...scoring import TARGET
from ...seats import left_of, side_of
from ...view import View
from ..knowledge.assets import assets_of
from ..knowledge.memory import BITS
from ..network.play_inputs import gauge
from .card_inputs import count_gauge
from .conventions import count_of
from .promises import OPENING, OVERCALL, Shown

TO_GO_STEPS: Final = (20, 40, 60, 80, 90, 100, 110, 120, 140, 160, 200, 250, 300, 400, 550, 750)
LEAD_STEPS: Final = (-450, -250, -120, -40, 40, 120, 250, 450)


def inputs_of_calls(view: View, shown: Shown) -> tuple[list[Suit], bytes]:
    """The suit in each slot, and the bytes."""
    seats = [(view.seat + place) % 4 for place in range(4)]
    suits = sorted([_inputs_of_suit(view, shown, seats, suit) for suit in SUITS], reverse=True)
    inputs = [byte for _, its_bytes, _ in suits for byte in its_bytes]
    return [suit for _, _, suit in suits], bytes(inputs + _auction_bytes(view) + _game_bytes(view))


def _inputs_of_suit(
    view: View, shown: Shown, seats: list[int], suit: Suit
) -> tuple[tuple[bool, bool, int], list[int], Suit]:
    """What orders the slots, the slot's bytes, and the suit."""
    assets, standing = assets_of(view.hand, suit), view.auction.contract
    held = sum([BITS[suit][card] for card in view.hand if card[1] == suit])
    is_standing = standing is not None and standing.trump == suit
    shape = (1 << min(6, assets.trumps)) - 1 | (assets.belote > 0) << 6 | is_standing << 7
    told: list[int] = []
    for seat in seats:
        kind = shown.first_kinds[seat].get(suit)
        count = count_gauge(shown.counts[seat].get(suit, 0), 6)
        told.append(count | (kind == OPENING) << 6 | (kind == OVERCALL) << 7)
    order = (told[0] + told[2] > 0, told[1] + told[3] == 0, count_of(assets) + assets.trumps)
    return order, [held, shape, count_gauge(count_of(assets)), *told], suit


def _auction_bytes(view: View) -> list[int]:
    # For each seat: whether it passed before any bid, over the opponents, and over its partner.
    passes, bidders = 0, -1
    for seat, call in view.auction.calls:
        if call in BIDS:
            bidders = side_of(seat)
        else:
            moment = 0 if bidders < 0 else 1 if bidders != side_of(seat) else 2
            passes |= 1 << (seat - view.seat) % 4 * 4 + moment
    standing, bid = view.auction.contract, 0
    if standing is not None:
        steps, taker = BID_VALUES.index(standing.value) + 1, (standing.taker - view.seat) % 4
        bid = (1 << steps) - 1 | 1 << 10 + taker | (standing.stake > 1) << 14
    aces = len([card for card in view.hand if card[0] == "A"])
    leader = (left_of(view.dealer) - view.seat) % 4
    return [bid & 255, bid >> 8, passes & 255, passes >> 8, (1 << aces) - 1 | 16 << leader]


def _game_bytes(view: View) -> list[int]:
    ours, theirs = view.totals[side_of(view.seat)], view.totals[1 - side_of(view.seat)]
    to_go = [gauge(TARGET - total, TO_GO_STEPS) for total in (ours, theirs)]
    lead = gauge(ours - theirs, LEAD_STEPS)
    return [to_go[0] & 255, to_go[0] >> 8, to_go[1] & 255, to_go[1] >> 8, lead]
