"""Game records for tests, as JSON values.

Their bots are the first ones unless a test says otherwise, so that a new id changes no known deal.
"""

import random

from coinche.bots import bot_named, newest_bot_id
from coinche.game import advance, final_score, is_finished, new_game
from coinche.record import Record, record_from_json, record_to_json
from coinche.replay import replay, simulate, until_player
from coinche_api.bots import load_bot


def seed_number(number):
    return f"{number:032x}"


def bot_game(seed, bots="classique-1"):
    return record_to_json(simulate(seed, bots=bots, player=bots, load_bot=load_bot))


def careless_game(seed, salt=0, bots="classique-1"):
    """The player always passes and plays at random: each salt gives another game."""
    chance, bot, decisions = random.Random(salt), bot_named(bots), []
    game = until_player(new_game(seed), bot)
    while not is_finished(game):
        decisions.append("pass" if "pass" in game.deal.legal else chance.choice(game.deal.legal))
        game = until_player(advance(game, decisions[-1]), bot)
    return record_to_json(Record(seed=seed, bots=newest_bot_id(bots), decisions=tuple(decisions)))


def replayed(record):
    return replay(record_from_json(record), load_bot)


def score_of_record(record):
    return final_score(replayed(record))
