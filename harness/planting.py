"""Plants one blunder in an ordinary game against `classique`, and has the coach review it."""

import random
from collections.abc import Callable, Iterator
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

BLUNDERS = CALLS + CARDS
REDEALS = 24
LEAST_LOSS = 30
"""A move from the catalogue is a blunder if it loses this much over the redeals."""
_TRIES_OF_A_KIND = 3


@dataclass(frozen=True, kw_only=True)
class Reviewed:
    """One of the player's real choices."""

    game: Game
    move: str
    better: str
    cost: int
    """0 unless the move is marked."""


@dataclass(frozen=True, kw_only=True)
class Critic:
    """A coach, at a table of the conventions that its expert follows."""

    table: Bot
    mark: Callable[[View, str], tuple[str, int]]


def todays_coach() -> Critic:
    judge = Judge(judges_kernel(), TABLE)

    def mark(view: View, move: str) -> tuple[str, int]:
        judgement = judge.assess(view, move)
        return judgement.better, judgement.cost * judgement.is_marked

    return Critic(table=load_bot(TABLE), mark=mark)


@dataclass(frozen=True, kw_only=True)
class Planted:
    kind: str
    is_marked: bool
    is_in_top_three: bool


@dataclass(frozen=True, kw_only=True)
class Trial:
    ordinary: list[Reviewed]
    """The game without a blunder."""
    blunder: Reviewed
    confirmed: Planted
    unconfirmed: Planted
    """The first move drawn from the catalogue, whatever the playouts say of it."""


def run_trial(seeds: str, number: int, level: str, critic: Critic) -> Trial:
    """The kinds of blunder take turns. A game that offers none of its kind gets another."""
    seed, player, table = seed_of(seeds, number), load_bot(level), critic.table
    ordinary = review_play(until_player(new_game(seed), table), player, critic)
    unconfirmed = None
    for kind, place, move in _candidates(ordinary, number):
        game, usual = ordinary[place].game, ordinary[place].move
        is_blunder = (
            loss(game, move, usual, player=table, table=table, redeals=REDEALS) >= LEAST_LOSS
        )
        if unconfirmed and not is_blunder:
            continue
        blunder = _reviewed(game, move, critic)
        others = ordinary[:place] + review_play(_after(game, move, table), player, critic)
        # A tie counts against the coach.
        is_high = sum(other.cost >= blunder.cost for other in others) < 3
        planted = Planted(kind=kind, is_marked=blunder.cost > 0, is_in_top_three=is_high)
        unconfirmed = unconfirmed or planted
        if is_blunder:
            return Trial(
                ordinary=ordinary, blunder=blunder, confirmed=planted, unconfirmed=unconfirmed
            )
    raise AssertionError(f"no blunder can be planted in game {seed}")


def _candidates(choices: list[Reviewed], number: int) -> Iterator[tuple[str, int, str]]:
    chance = random.Random(number)
    views = [view_of(choice.game.deal, PLAYER, choice.game.totals) for choice in choices]
    due = BLUNDERS[number % len(BLUNDERS)]
    # Calls are easier to judge, so a card is not replaced by one if another card will do.
    for blunder in sorted(
        chance.sample(BLUNDERS, len(BLUNDERS)),
        key=lambda kind: (kind != due, (kind in CALLS) != (due in CALLS)),
    ):
        found = [
            (blunder.__name__, place, chance.choice(moves))
            for place, view in enumerate(views)
            if (moves := moves_that_commit(blunder, view, choices[place].move))
        ]
        yield from chance.sample(found, min(len(found), _TRIES_OF_A_KIND))


def review_play(game: Game, player: Bot, critic: Critic) -> list[Reviewed]:
    choices = []
    while not is_finished(game):
        move = bot_move(game, player)
        if len(game.deal.legal) > 1:
            choices.append(_reviewed(game, move, critic))
        game = _after(game, move, critic.table)
    return choices


def _reviewed(game: Game, move: str, critic: Critic) -> Reviewed:
    better, cost = critic.mark(view_of(game.deal, PLAYER, game.totals), move)
    return Reviewed(game=game, move=move, better=better, cost=cost)


def _after(game: Game, move: str, table: Bot) -> Game:
    return until_player(advance(game, move), table)
