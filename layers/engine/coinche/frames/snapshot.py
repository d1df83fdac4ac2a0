"""The table as JSON values. `frontend/src/lib/frames.ts` describes the same shapes."""

from typing import TypeAlias

from ..bidding import CAPOT, Auction, Contract
from ..bots.knowledge.system import BiddingSystem
from ..cards import Card
from ..claim import unseen_cards, winning_order
from ..deal import Deal, contract_of, count_of, moves_of, score_of
from ..scoring import (
    DEAL_POINTS,
    Count,
    points_towards_contract,
    tally_of,
)
from ..seats import Pair, Seat
from ..tricks import Trick, plays, why_illegal_card
from ..view import View
from .arranging import arranged

Json: TypeAlias = dict[str, object]


def table_json(view: View, turn: Seat | None, system: BiddingSystem) -> Json:
    """Made from one seat's view alone, so that it cannot show a hidden card."""
    bidding, contract = view.auction.turn is not None, view.auction.contract
    trump = None if bidding or contract is None else contract.trump
    refusals: dict[Card, str] = {}
    points, tricks = [0, 0], (0, 0)
    if trump is not None:
        tally = tally_of(view.tricks, trump, view.belote)
        tricks = tally.tricks
        points = [points_towards_contract(tally, side) for side in (0, 1)]
        for card in view.hand if view.legal else ():
            if card not in view.legal:
                refusals[card] = why_illegal_card(view.hand, view.trick, trump, card)
    on_table = [seat for seat, _ in plays(view.trick)]
    return {
        "bidding": bidding,
        "dealer": view.dealer,
        "turn": turn,
        "hand": arranged(view.hand, trump),
        "legal": view.legal,
        "refusals": refusals,
        "cardsLeft": [8 - len(view.tricks) - (seat in on_table) for seat in range(4)],
        "calls": calls_json(view.auction),
        "contract": contract_json(contract),
        "trick": trick_json(view.trick),
        "lastTrick": trick_json(view.tricks[-1]) if view.tricks else None,
        "points": points,
        "tricks": tricks,
        "totals": view.totals,
        "promises": system.promises_of(view.auction),
        "trumpsOut": [] if trump is None else unseen_cards(view, trump, trump),
        "claim": winning_order(view) if len(view.hand) > 1 else (),
    }


def calls_json(auction: Auction) -> list[Json]:
    return [{"seat": seat, "call": call} for seat, call in auction.calls]


def trick_json(trick: Trick) -> Json:
    return {
        "plays": [{"seat": s, "card": card} for s, card in plays(trick)],
        "winner": trick.winner,
    }


def contract_json(contract: Contract | None) -> Json | None:
    if contract is None:
        return None
    return {
        "value": contract.value,
        "capot": contract.value == CAPOT,
        "trump": contract.trump,
        "taker": contract.taker,
        "stake": contract.stake,
    }


def dealt_hands_json(deal: Deal) -> list[list[Card]]:
    """The four hands, for a deal that is over."""
    contract = contract_of(deal)
    return [arranged(hand, None if contract is None else contract.trump) for hand in deal.dealt]


def sheet_line_json(deal: Deal, totals: Pair) -> Json:
    """A finished deal, with the totals after it."""
    count = count_of(deal)
    return {
        "contract": contract_json(contract_of(deal)),
        "count": None if count is None else _count_json(count),
        "moves": moves_of(deal),
        "score": score_of(deal),
        "totals": totals,
    }


def _count_json(count: Count) -> Json:
    tally = count.tally
    return {
        "outcome": count.outcome,
        "tricks": tally.tricks,
        "cardPoints": tally.card_points,
        "lastTrick": tally.last_trick,
        "beloteHeld": tally.belote,
        "reached": [points_towards_contract(tally, side) for side in (0, 1)],
        "dealPoints": DEAL_POINTS,
        "base": count.base,
        "beloteKept": count.belote,
    }
