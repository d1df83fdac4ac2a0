"""Plants one blunder in an ordinary game against `classique`, and has the coach review it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from coinche.bots.choice import Bot
from coinche.game import Game, advance, is_finished, new_game
from coinche.replay import bot_move, until_player
from coinche.review.judging import Judge
from coinche.steps import PLAYER
from coinche.view import View, view_of
from coinche_api.bots import load_bot

from .blunders import CALLS, CARDS, moves_that_commit
from .players import TABLE, judges_kernel, seed_of
from .redeals import loss
from .upholding import gain_with_the_bots

BLUNDERS = CALLS + CARDS
REDEALS = 24
LEAST_LOSS = 30
"""A move from the catalogue is a blunder if it loses this much over the redeals."""
_TRIES_OF_A_KIND = 3


@dataclass(frozen=True, kw_only=True)
class Turn:
    """One of the player's real choices."""

    game: Game
    move: str

    def view(self) -> View:
        return view_of(self.game.deal, PLAYER, self.game.totals)

    def cost(self, judge: Judge) -> int:
        """0 unless the move is marked."""
        judgement = judge.assess(self.view(), self.move)
        return judgement.cost * judgement.is_marked


@dataclass(frozen=True, kw_only=True)
class Planted:
    kind: str
    is_marked: bool
    is_in_top_three: bool
    lasting_loss: float
    """Over hundreds of redeals. Among so many tries, some lose on the first few by chance."""


def run_trial(seeds: str, number: int, level: str) -> Planted:
    """The kinds of blunder take turns. A game that offers none of its kind gets another."""
    seed, player, table = seed_of(seeds, number), load_bot(level), load_bot(TABLE)
    judge, ordinary = Judge(judges_kernel(), TABLE), turns_from(new_game(seed), player)
    for kind, place, move in _candidates(ordinary, number):
        game, usual = ordinary[place].game, ordinary[place].move
        if loss(game, move, usual, player=table, table=table, redeals=REDEALS) >= LEAST_LOSS:
            cost = Turn(game=game, move=move).cost(judge)
            others = ordinary[:place] + turns_from(advance(game, move), player)
            # A tie counts against the coach.
            is_high = cost > 0 and sum(other.cost(judge) >= cost for other in others) < 3
            return Planted(
                kind=kind,
                is_marked=cost > 0,
                is_in_top_three=is_high,
                lasting_loss=gain_with_the_bots(game, move, usual, table),
            )
    raise AssertionError(f"no blunder can be planted in game {seed}")


def turns_from(game: Game, player: Bot) -> list[Turn]:
    turns = []
    while not is_finished(game := until_player(game, load_bot(TABLE))):
        move = bot_move(game, player)
        if len(game.deal.legal) > 1:
            turns.append(Turn(game=game, move=move))
        game = advance(game, move)
    return turns


def _candidates(turns: list[Turn], number: int) -> Iterator[tuple[str, int, str]]:
    chance = random.Random(number)
    due = BLUNDERS[number % len(BLUNDERS)]
    # Calls are easier to judge, so a card is not replaced by one if another card will do.
    for blunder in sorted(
        chance.sample(BLUNDERS, len(BLUNDERS)),
        key=lambda kind: (kind != due, (kind in CALLS) != (due in CALLS)),
    ):
        found = [
            (blunder.__name__, place, chance.choice(moves))
            for place, turn in enumerate(turns)
            if (moves := moves_that_commit(blunder, turn.view(), turn.move))
        ]
        yield from chance.sample(found, min(len(found), _TRIES_OF_A_KIND))
