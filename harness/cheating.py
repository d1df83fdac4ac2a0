"""Players who search for a winning game, who copy one, and who merely stray."""

import random
from dataclasses import replace

from coinche.bots.choice import Bot, Choice
from coinche.game import Game, advance, is_finished, new_game
from coinche.record import Record
from coinche.replay import replay, simulate, until_player
from coinche.steps import PLAYER
from coinche.view import View, view_of
from coinche_api.bots import load_bot
from harness.players import TABLE

_LINES_A_DEAL = 80
_CALLS_TRIED = 12


def searched(seed: str, bots: str = TABLE, salt: int = 0, lines: int = _LINES_A_DEAL) -> Record:
    """Plays each deal many times at random against the bots, and keeps the best."""
    bot, chance = load_bot(bots), random.Random(f"{seed} {salt}")
    game = until_player(new_game(seed), bot)
    decisions: list[str] = []
    while not is_finished(game):
        tried = [_random_line(game, bot, chance) for _ in range(lines)]
        game, moves = max(tried, key=lambda line: line[0].totals[0] - line[0].totals[1])
        decisions += moves
    return Record(seed=seed, bots=bots, decisions=tuple(decisions))


def _random_line(game: Game, bot: Bot, chance: random.Random) -> tuple[Game, list[str]]:
    deals, moves = len(game.past), []
    while len(game.past) == deals and not is_finished(game):
        view = view_of(game.deal, PLAYER, game.totals)
        choices = (*view.legal[:_CALLS_TRIED], *["coinche"] * 4 * ("coinche" in view.legal))
        moves.append(chance.choice(choices) if chance.random() < 0.5 else bot(view).move)
        game = until_player(advance(game, moves[-1]), bot)
    return game, moves


def straying(seed: str, salt: int, share: float) -> Record:
    """An honest player: `classique`, but for that share of cards played at random."""
    bot, chance = load_bot(TABLE), random.Random(f"{seed} {salt}")

    def player(view: View) -> Choice:
        if view.auction.turn is None and chance.random() < share:
            return Choice(move=chance.choice(view.legal), principle="strays")
        return bot(view)

    return simulate(seed, bots=TABLE, player="it", load_bot=lambda n: player if n == "it" else bot)


def disguised(record: Record, changes: int) -> Record:
    """The same game, but that its last cards are played again at random."""
    bot, chance = load_bot(record.bots), random.Random(changes)
    kept = list(record.decisions[:-changes])
    game = replay(replace(record, decisions=tuple(kept)), load_bot)
    while not is_finished(game):
        kept.append(chance.choice(game.deal.legal))
        game = until_player(advance(game, kept[-1]), bot)
    return replace(record, decisions=tuple(kept))
