"""Real games for the load, which differ as a field's do."""

import random
from dataclasses import dataclass
from typing import Any, Final

from coinche.bots.registry import DEFAULT_LEVEL
from coinche.deal import Deal
from coinche.game import deals_of
from coinche.record import Record, record_to_json
from coinche.scoring import ranking_score

from ..crowd import straying_game

SCORES_PER_HOUR: Final = 1_000_000
"""Every player comes from one address. The cap is still counted, and never reached."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Played:
    record: Record
    score: int
    totals: tuple[int, int]
    deals: tuple[Deal, ...]


def play(seed: str, chance: random.Random, bots: str = DEFAULT_LEVEL) -> Played:
    record, game = straying_game(seed, chance, bots)
    score = ranking_score(game.totals)
    return Played(record=record, score=score, totals=game.totals, deals=deals_of(game))


def distinct_games(
    seed: str, count: int, chance: random.Random, bots: str = DEFAULT_LEVEL
) -> list[Played]:
    games: dict[Record, Played] = {}
    while len(games) < count:
        game = play(seed, chance, bots)
        games[game.record] = game
    return list(games.values())


def key_of(player: int) -> str:
    return f"{player:032x}"


def submission(player: int, game: Played, date: str | None) -> dict[str, Any]:
    body = {"pseudonym": name_of(player), "player_key": key_of(player), "date": date}
    return body | {"game": record_to_json(game.record)}


def name_of(player: int) -> str:
    return f"Joueur {player}"
