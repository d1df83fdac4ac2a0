"""Counting a deal, ending a game and ranking it."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from .bidding import CAPOT, Contract
from .cards import Suit
from .seats import Pair, Seat, Side, side_of
from .tricks import Trick, trick_points

TRICKS_PER_DEAL: Final = 8
LAST_TRICK_POINTS: Final = 10
DEAL_POINTS: Final = 162
BELOTE_POINTS: Final = 20
TARGET: Final = 1000

Outcome: TypeAlias = Literal["made", "all_tricks", "failed"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Tally:
    """What each side has taken so far."""

    tricks: Pair
    card_points: Pair
    last_trick: Pair
    belote: Pair


@dataclass(frozen=True, kw_only=True, slots=True)
class Count:
    """A played deal's score, with the terms of its sum."""

    tally: Tally
    outcome: Outcome
    base: Pair
    """What each side scores before the stake and the belote."""
    belote: Pair
    """The belote that each side keeps."""
    score: Pair


def tally_of(tricks: tuple[Trick, ...], trump: Suit, belote: Seat | None) -> Tally:
    won, taken = [0, 0], [0, 0]
    for trick in tricks:
        side = side_of(trick.winner)
        won[side] += 1
        taken[side] += trick_points(trick, trump)
    is_over = len(tricks) == TRICKS_PER_DEAL
    return Tally(
        tricks=(won[0], won[1]),
        card_points=(taken[0], taken[1]),
        last_trick=_pair(side_of(tricks[-1].winner), LAST_TRICK_POINTS, 0) if is_over else (0, 0),
        belote=(0, 0) if belote is None else _pair(side_of(belote), BELOTE_POINTS, 0),
    )


def points_taken(tally: Tally, side: Side) -> int:
    """A side's trick points: its cards and the last trick, without the belote."""
    return tally.card_points[side] + tally.last_trick[side]


def points_towards_contract(tally: Tally, side: Side) -> int:
    return points_taken(tally, side) + tally.belote[side]


def count_deal(contract: Contract, tally: Tally) -> Count:
    takers = side_of(contract.taker)
    defence = 1 - takers
    outcome = _outcome(contract, tally)
    belote = tally.belote
    if outcome == "all_tricks":
        base = _pair(takers, CAPOT, 0)
    elif outcome == "made":
        kept = points_taken(tally, defence) if contract.stake == 1 else 0
        base = _pair(takers, contract.value, kept)
    else:
        base = _pair(takers, 0, DEAL_POINTS + contract.value)
        belote = _pair(takers, 0, belote[defence])
    score = (base[0] * contract.stake + belote[0], base[1] * contract.stake + belote[1])
    return Count(tally=tally, outcome=outcome, base=base, belote=belote, score=score)


def ends_game(totals: Pair) -> bool:
    return max(totals) >= TARGET and totals[0] != totals[1]


def ranking_score(totals: Pair) -> int:
    """The score that a finished game puts on a board, for side 0."""
    return max(0, TARGET + totals[0] - totals[1])


def _outcome(contract: Contract, tally: Tally) -> Outcome:
    takers = side_of(contract.taker)
    if tally.tricks[takers] == TRICKS_PER_DEAL:
        return "all_tricks"
    if contract.value != CAPOT and points_towards_contract(tally, takers) >= contract.value:
        return "made"
    return "failed"


def _pair(side: Side, its: int, other: int) -> Pair:
    return (its, other) if side == 0 else (other, its)
