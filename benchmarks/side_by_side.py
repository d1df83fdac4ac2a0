"""Times every id in one run. They take turns, so a change of the machine's speed hits all alike."""

from collections.abc import Mapping, Sequence
from statistics import median

from coinche.bots import BOT_IDS, level_of
from coinche.record import Record
from coinche.replay import simulate
from coinche_api.bots import load_bot


def games_in_turn(seeds: Sequence[str]) -> list[Record]:
    """A game of each id on the first seed, then of each on the second, and so on."""
    return [
        simulate(seed, bots=name, player=name, load_bot=load_bot)
        for seed in seeds
        for name in BOT_IDS
    ]


def multiple_of_first_id(name: str, replays: Mapping[str, Sequence[float]]) -> str:
    """A clause that compares median replays. A level's first id has nothing to compare with."""
    first = f"{level_of(name)}-1"
    if name == first:
        return ""
    return f", {median(replays[name]) / median(replays[first]):.2f} times {first}'s"
