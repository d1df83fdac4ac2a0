"""Plays a deal to its end, with a club player in every seat."""

from dataclasses import dataclass

from ..bidding import Contract
from ..bots.second.inference import SecondReading
from ..bots.second.playing import card_by_principle, settle_contract
from ..deal import Deal, Move, count_of, make_move
from ..scoring import points_towards_contract
from ..seats import side_of
from ..view import View, view_of
from .calls import Conventions
from .events import Event, events_of_calls, events_of_cards


@dataclass(frozen=True, kw_only=True, slots=True)
class Ending:
    """How one playout ended, for the viewer's side."""

    margin: int
    points: int
    """Its trick points and belote. 0 after a call, since two contracts' points do not compare."""
    takers_points: int
    contract: Contract | None
    is_made: bool
    events: dict[Event, int]
    """What happened, with the points that hung on it."""


def play_out(view: View, conventions: Conventions, layout: Deal, move: Move) -> Ending:
    """After this move, a club player sits in every seat."""
    deal = make_move(layout, move)
    while deal.turn is not None:
        move = deal.legal[0]
        if len(deal.legal) > 1:
            move = _club_move(view_of(deal, deal.turn, view.totals), conventions)
        deal = make_move(deal, move)
    return ending_of(view, deal)


def ending_of(view: View, deal: Deal) -> Ending:
    count, contract, ours = count_of(deal), deal.auction.contract, side_of(view.seat)
    if count is None or contract is None:
        return Ending(margin=0, points=0, takers_points=0, contract=None, is_made=False, events={})
    is_call = view.auction.turn is not None
    events_of = events_of_calls if is_call else events_of_cards
    return Ending(
        margin=count.score[ours] - count.score[1 - ours],
        points=0 if is_call else points_towards_contract(count.tally, ours),
        takers_points=points_towards_contract(count.tally, side_of(contract.taker)),
        contract=contract,
        is_made=count.outcome != "failed",
        events=events_of(view, deal, contract, count),
    )


def _club_move(view: View, conventions: Conventions) -> Move:
    """`classique-2`'s cards, without its count of the last two tricks, which is slow."""
    if view.auction.turn is not None:
        return conventions.classique(view).move
    r = SecondReading(view)
    card = card_by_principle(r).move
    return settle_contract(r, view.legal, card) or card
