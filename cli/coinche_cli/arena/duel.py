"""Plays the same cards at two tables: A is side 0 at the first, and side 1 at the second."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from coinche.bidding import BIDS
from coinche.deal import Deal, count_of, make_move, new_deal
from coinche.dealing import deal_hands, dealer_of
from coinche.game import SEED_DIGITS, advance, deals_of, new_game
from coinche.scoring import count_deal, points_towards_contract
from coinche.seats import Pair, Side, side_of

from ..failure import CommandError
from .teams import Team, team_named, with_cards_by

_LEVEL_TOTALS: Final = (0, 0)
_PATIENCE: Final = 500
"""Deals after which a game, or the wait for a contract, is taken never to end."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Result:
    """One deal at one table. Here side 0 is A and side 1 is B, wherever they sat."""

    score: Pair = (0, 0)
    takers: Side | None = None
    is_made: bool = False
    is_coinched: bool = False
    is_contested: bool = False
    """Whether both sides bid."""
    above_contract: int = 0
    """The takers' trick points and belote, less their contract."""
    coinche_gain: int = 0
    """The defence's margin, less what the same tricks would have given it uncoinched."""


Tables = tuple[list[Result], list[Result]]


@dataclass(frozen=True, kw_only=True, slots=True)
class Duel:
    a: str
    b: str
    seed: str
    auction: str | None = None
    """Who bids for all four seats, when only the card play is compared."""
    cards: str | None = None
    """Who plays for all four seats, when only the bidding is compared."""
    v6_weights: Path | None = None

    def team(self, name: str) -> Team:
        return team_named(name, self.v6_weights)

    def deal(self, number: int) -> Tables:
        start = self._start(number)
        first, second = ([_result(play_out(start, self._seat(s)), s)] for s in (0, 1))
        return first, second

    def game(self, number: int) -> Tables:
        first, second = (
            [_result(deal, side) for deal in _play_game(self._seed(number), self._seat(side))]
            for side in (0, 1)
        )
        return first, second

    def _seat(self, side_of_a: Side) -> tuple[Team, Team]:
        a, b = self.team(self.a), self.team(self.b)
        if self.cards is not None:
            a, b = (with_cards_by(bidders, self.team(self.cards)) for bidders in (a, b))
        return (b, a) if side_of_a else (a, b)

    def _seed(self, number: int) -> str:
        return hashlib.sha256(f"{self.seed}/arena/{number}".encode()).hexdigest()[:SEED_DIGITS]

    def _start(self, number: int) -> Deal:
        for attempt in range(_PATIENCE):
            deal = new_deal(deal_hands(self._seed(number), attempt), dealer_of(number))
            if self.auction is None:
                return deal
            while deal.auction.turn is not None:
                deal = make_move(deal, self.team(self.auction)(deal, _LEVEL_TOTALS))
            if deal.auction.contract is not None:
                return deal
        raise CommandError(f"{self.auction} never bids, so there is no contract to play")


def play_out(deal: Deal, teams: tuple[Team, Team]) -> Deal:
    while deal.turn is not None:
        deal = make_move(deal, teams[side_of(deal.turn)](deal, _LEVEL_TOTALS))
    return deal


def _play_game(seed: str, teams: tuple[Team, Team]) -> tuple[Deal, ...]:
    game = new_game(seed)
    while game.deal.turn is not None:
        if len(game.past) > _PATIENCE:
            raise CommandError("neither pair bids, so no game can end")
        game = advance(game, teams[side_of(game.deal.turn)](game.deal, game.totals))
    return deals_of(game)


def _result(deal: Deal, side_of_a: Side) -> Result:
    contract, count = deal.auction.contract, count_of(deal)
    if contract is None or count is None:
        return Result()
    takers = side_of(contract.taker)
    uncoinched = count_deal(replace(contract, stake=1), count.tally)
    bidders = {side_of(seat) for seat, call in deal.auction.calls if call in BIDS}
    return Result(
        score=(count.score[side_of_a], count.score[1 - side_of_a]),
        takers=takers ^ side_of_a,
        is_made=count.outcome != "failed",
        is_coinched=contract.stake > 1,
        is_contested=len(bidders) == 2,
        above_contract=points_towards_contract(count.tally, takers) - contract.value,
        coinche_gain=_lead(count.score, 1 - takers) - _lead(uncoinched.score, 1 - takers),
    )


def _lead(score: Pair, side: Side) -> int:
    return score[side] - score[1 - side]
