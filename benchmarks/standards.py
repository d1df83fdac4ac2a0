"""What the audit holds each id to: its reading of the table, its habits and its conventions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from coinche.bidding import BIDS, CAPOT, COINCHE, bid
from coinche.bots import habits, newest_bot_id
from coinche.bots.club.conventions import offers_of
from coinche.bots.club.habits import breaches as club_breaches
from coinche.bots.club.promises import Shown
from coinche.bots.club.reading import ClubReading
from coinche.bots.conventions import assets_of, holds_trumps, openings, support
from coinche.bots.reading import Reading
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


def _club_call_faults(view: View) -> dict[str, list[str]]:
    """A coinche promises the same trumps as it did with the first ids."""
    offered = {bid(offer.value, offer.trump) for offer in offers_of(view, Shown(view.auction))}
    faults = {call: broken_promises(view, call) for call in view.legal if call not in BIDS}
    return faults | {
        call: [] if call in offered else ["promises_too_much"]
        for call in view.legal
        if call in BIDS
    }


FIRST: Final = Standard(reading=Reading, breaches=habits.breaches, call_faults=_first_call_faults)
CLUB: Final = Standard(reading=ClubReading, breaches=club_breaches, call_faults=_club_call_faults)


def standard_of(name: str) -> Standard:
    return FIRST if newest_bot_id(name) in ("classique-1", "expert-1") else CLUB
