"""`coinche simulate`."""

import hashlib
import json
from typing import Annotated

import typer

from coinche import replay as engine
from coinche.bots.registry import DEFAULT_LEVEL
from coinche.game import SEED_DIGITS, checked_seed
from coinche.record import record_to_json
from coinche_api.bots import load_bot

from .notation import tidy_word


def simulate(
    seed: Annotated[str, typer.Option(metavar="HEX", help="The first game's seed: 32 digits.")],
    bots: Annotated[str, typer.Option(metavar="ID", help="The three bots.")] = DEFAULT_LEVEL,
    player: Annotated[
        str | None, typer.Option(metavar="ID", help="The bot in seat 0; --bots by default.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games.")] = 1,
) -> None:
    """Print the records of whole games played by bots, one a line."""
    first, bots = checked_seed(tidy_word(seed)), tidy_word(bots)
    stand_in = bots if player is None else tidy_word(player)
    for number in range(games):
        game_seed = derived_seed(first, number)
        record = engine.simulate(game_seed, bots=bots, player=stand_in, load_bot=load_bot)
        print(json.dumps(record_to_json(record)))


def derived_seed(first: str, number: int) -> str:
    if number == 0:
        return first
    return hashlib.sha256(f"{first}/game/{number}".encode()).hexdigest()[:SEED_DIGITS]
