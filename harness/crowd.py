"""Simulated players of one day, more varied than the bots. No real player's game is known."""

import random
from typing import Final

from coinche.bidding import BIDS, PASS
from coinche.bots import bot_named, newest_bot_id
from coinche.bots.registry import DEFAULT_LEVEL
from coinche.cards import SUITS
from coinche.deal import Move
from coinche.game import Game, advance, is_finished, new_game
from coinche.record import Record
from coinche.replay import bot_move, until_player

_STRAYING: Final = (0.05, 0.6)
_PASS_WEIGHT: Final = 10
_WEIGHT_OF_TEN_MORE: Final = 0.6


def straying_game(
    seed: str, chance: random.Random, bots: str = DEFAULT_LEVEL
) -> tuple[Record, Game]:
    """The player follows the bots, but for a share of their moves that is drawn by chance."""
    bot, share, decisions = bot_named(bots), chance.uniform(*_STRAYING), []
    game = until_player(new_game(seed), bot)
    while not is_finished(game):
        strays = chance.random() < share
        decisions.append(_any_move(game.deal.legal, chance) if strays else bot_move(game, bot))
        game = until_player(advance(game, decisions[-1]), bot)
    return Record(seed=seed, bots=newest_bot_id(bots), decisions=tuple(decisions)), game


def _any_move(legal: tuple[Move, ...], chance: random.Random) -> Move:
    """Any card, or any call in any suit, a low bid sooner than a high one."""
    bids = [move for move in legal if move in BIDS]
    weights = {bid: _WEIGHT_OF_TEN_MORE ** (place // len(SUITS)) for place, bid in enumerate(bids)}
    weights[PASS] = _PASS_WEIGHT
    return chance.choices(legal, [weights.get(move, 1) for move in legal])[0]
