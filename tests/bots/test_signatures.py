"""Stored records are replayed with their bot's id, so a released bot must never change.

If a signature differs, undo the change or give the new behaviour a new id.
"""

import hashlib
import random
from importlib.resources import files

import pytest

from coinche.bots import BOT_IDS, weights_of
from coinche.deal import moves_of
from coinche.game import advance, deals_of, is_finished, new_game
from coinche.replay import bot_move
from coinche.seats import SOUTH
from coinche_api.bots import load_bot
from tests.support.games import seed_number

SIGNATURES = {
    "classique-1": "7a56b323e7f966df",
    "classique-2": "51e1ede3b6d03159",
    "classique-3": "31d482fcecf8c82a",
    "expert-1": "fcac58d95ddc21f4",
    "expert-2": "ed15ad0f7481f71a",
    "expert-3": "4c64139d5e791bd7",
}
WEIGHTS = {"expert-1.bin": "dba2eb17c5735df5", "expert-2.bin": "295f5ba34eefd6a2"}


def signature(bot):
    """South strays now and then, as a person does, to reach positions that bots never make."""
    digest, chance = hashlib.sha256(), random.Random(0)
    for number in range(100):
        game = new_game(seed_number(number))
        while not is_finished(game):
            legal = game.deal.legal
            strays = game.deal.turn == SOUTH and chance.random() < 0.1
            move = legal[int(chance.random() * len(legal))] if strays else bot_move(game, bot)
            game = advance(game, move)
        digest.update(repr([moves_of(deal) for deal in deals_of(game)]).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("bot_id", BOT_IDS)
def test_a_bot_plays_as_it_did_when_released(bot_id):
    assert signature(load_bot(bot_id)) == SIGNATURES[bot_id]


@pytest.mark.parametrize("name", sorted(set(filter(None, map(weights_of, BOT_IDS)))))
def test_the_weights_are_the_released_ones_and_light_enough(name):
    weights = (files("coinche.bots") / "weights" / name).read_bytes()
    assert hashlib.sha256(weights).hexdigest()[:16] == WEIGHTS[name]
    assert len(weights) <= 600_000
