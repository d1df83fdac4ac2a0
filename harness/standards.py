"""What the audit holds each id to: its reading of the table, its habits and its conventions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from coinche.bidding import BIDS, CAPOT, COINCHE, bid
from coinche.bots import system_of
from coinche.bots.first.conventions import SYSTEM, openings
from coinche.bots.first.inference import FirstReading
from coinche.bots.first.manners import breaches as first_breaches
from coinche.bots.knowledge.assets import assets_of, holds_trumps, support
from coinche.bots.knowledge.reading import Reading
from coinche.bots.second.conventions import offers_of
from coinche.bots.second.inference import SecondReading
from coinche.bots.second.manners import breaches as second_breaches
from coinche.bots.second.promises import Shown
from coinche.cards import Card
from coinche.seats import partner_of, side_of
from coinche.view import View


@dataclass(frozen=True, kw_only=True, slots=True)
class Standard:
    reading: Callable[[View], Reading]
    breaches: Callable[[Any, Card], Sequence[Callable[..., bool]]]
    """The habits that a card breaks. It is given what `reading` returns."""
    call_faults: Callable[[View], dict[str, list[str]]]
    """The promises that each legal call would break."""


def broken_promises(view: View, call: str) -> list[str]:
    """By the conventions of the first ids."""
    standing = view.auction.contract
    if call == COINCHE and standing is not None:
        return [] if holds_trumps(assets_of(view.hand, standing.trump)) else ["coinches_on_a_hunch"]
    if call not in BIDS:
        return []
    value, trump = BIDS[call]
    if value == CAPOT:
        outbids = standing is not None and side_of(standing.taker) != side_of(view.seat)
        return [] if outbids else ["bids_capot_unforced"]
    earlier = [(seat, *BIDS[made]) for seat, made in view.auction.calls if made in BIDS]
    if any(seat == view.seat and suit == trump for seat, _, suit in earlier):
        return ["counts_hand_twice"]
    assets = assets_of(view.hand, trump)
    partners = [
        bid for seat, bid, suit in earlier if (seat, suit) == (partner_of(view.seat), trump)
    ]
    is_true = value <= partners[-1] + support(assets) if partners else value in openings(assets)
    return [] if is_true else ["promises_too_much"]


def _first_call_faults(view: View) -> dict[str, list[str]]:
    return {call: broken_promises(view, call) for call in view.legal}


def _second_call_faults(view: View) -> dict[str, list[str]]:
    """A coinche promises the same trumps as it did with the first ids."""
    offered = {bid(offer.value, offer.trump) for offer in offers_of(view, Shown(view.auction))}
    faults = {call: broken_promises(view, call) for call in view.legal if call not in BIDS}
    return faults | {
        call: [] if call in offered else ["promises_too_much"]
        for call in view.legal
        if call in BIDS
    }


FIRST: Final = Standard(
    reading=FirstReading, breaches=first_breaches, call_faults=_first_call_faults
)
SECOND: Final = Standard(
    reading=SecondReading, breaches=second_breaches, call_faults=_second_call_faults
)


def standard_of(name: str) -> Standard:
    return FIRST if system_of(name) is SYSTEM else SECOND
