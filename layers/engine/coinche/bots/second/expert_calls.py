"""The expert's calls: the best for the game, among those that the conventions allow."""

from typing import Final, TypeAlias

from ...bidding import (
    BID_VALUES,
    BIDS,
    COINCHE,
    HIGHEST_BID,
    LOWEST_BID,
    PASS,
    SURCOINCHE,
    Call,
    bid,
)
from ...view import View
from ..choice import Choice
from ..knowledge.assets import STEP, assets_of, has_no_loser, holds_trumps
from ..knowledge.stakes import doubling_can_help, enough_to_win
from ..network.kernel import CALLING_NETWORK, UNITS_PER_POINT, Kernel
from .call_inputs import inputs_of_calls
from .conventions import PRINCIPLES, Offer, can_surcoinche, is_owed, offers_of
from .promises import COMPETE, EVERY_TRICK, OPENING, OVERCALL, RAISE, REBID, Shown

Option: TypeAlias = tuple[Call, int, str]
"""A call, what to add to its value, and its principle."""

# The outputs: a value for each slot's bids, up to a constant, for these, and then the pass's own.
PASSING: Final = 40
DOUBLING: Final = 41
OUTLOOK: Final = 42

# Left to win alone, the network would pass out deals and let most 80s stand. These points make
# it bid like a club. It is trained with them, so it expects as much of its partner.
TO_OPEN: Final = (30, 30, 35, 60)
"""By the passes before it."""
TO_SPEAK: Final = {OPENING: 35, OVERCALL: 65, RAISE: 45, COMPETE: 40, REBID: 35, EVERY_TRICK: 0}
EACH_STEP: Final = 23
TO_DOUBLE: Final = -3
"""A close coinche loses on average: the network errs, and its errors choose the coinche."""
OWED: Final = 40
"""What a pass costs where the partner would take it to deny the hand."""


def choose_call(view: View, kernel: Kernel) -> Choice:
    if enough_to_win(view):
        return Choice(move=PASS, principle=enough_to_win.__name__)
    options = options_of(view)
    for call, _, principle in options:
        if _is_obvious(view, call, principle):
            return Choice(move=call, principle=principle)
    _, call, principle = (0, PASS, options[0][2])
    if len(options) > 1:
        values = _values(view, [call for call, _, _ in options], kernel)
        _, call, principle = max(
            [(values[call] + extra * UNITS_PER_POINT, call, name) for call, extra, name in options]
        )
    return Choice(move=call, principle=principle)


def options_of(view: View) -> list[Option]:
    """The pass comes first."""
    offers = offers_of(view, Shown(view.auction))
    silence = -OWED if any(is_owed(offer) for offer in offers) else 0
    bids = [(bid(o.value, o.trump), _spirit(view, o), PRINCIPLES[o.kind]) for o in offers]
    return [(PASS, silence, "nothing_to_add"), *bids, *_doubles(view)]


def call_values(view: View, kernel: Kernel) -> dict[Call, int]:
    values = _values(view, list(view.legal), kernel)
    return {call: values[call] // UNITS_PER_POINT for call in view.legal}


def _is_obvious(view: View, call: Call, principle: str) -> bool:
    """A capot in one hand, or a coinche of 160 or more: too rare for the network to learn."""
    standing = view.auction.contract
    if call == COINCHE and standing is not None:
        return standing.value >= HIGHEST_BID
    return principle == PRINCIPLES[EVERY_TRICK] and has_no_loser(view.hand, BIDS[call][1])


def _spirit(view: View, offer: Offer) -> int:
    standing = view.auction.contract
    if offer.kind == EVERY_TRICK:
        return TO_SPEAK[EVERY_TRICK]
    if standing is None:
        return TO_OPEN[len(view.auction.calls)] + EACH_STEP * (offer.value - LOWEST_BID) // STEP
    return TO_SPEAK[offer.kind] + EACH_STEP * (offer.value - standing.value - STEP) // STEP


def _doubles(view: View) -> list[Option]:
    contract = view.auction.contract
    if contract is None or not doubling_can_help(view):
        return []
    assets = assets_of(view.hand, contract.trump)
    if SURCOINCHE in view.legal:
        return [(SURCOINCHE, TO_DOUBLE, "surcoinche_with_margin")] if can_surcoinche(assets) else []
    can_coinche = COINCHE in view.legal and holds_trumps(assets)
    return [(COINCHE, TO_DOUBLE, "coinche_on_trumps")] if can_coinche else []


def _values(view: View, calls: list[Call], kernel: Kernel) -> dict[Call, int]:
    slots, inputs = inputs_of_calls(view, Shown(view.auction))
    outputs = kernel(CALLING_NETWORK, inputs)
    values: dict[Call, int] = {}
    for call in calls:
        place = PASSING if call == PASS else DOUBLING
        if call in BIDS:
            value, trump = BIDS[call]
            place = slots.index(trump) * len(BID_VALUES) + BID_VALUES.index(value)
        values[call] = outputs[place] - outputs[PASSING] + outputs[OUTLOOK]
    return values
