"""A day's board of any size, written straight into a data folder."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Final

from coinche_api.boards import daily_board
from coinche_api.boards.tally import results_of
from coinche_api.stores import Day, Entry
from coinche_api.stores.sqlite import entries
from coinche_api.stores.sqlite.database import Database
from coinche_cli.storage import STORE_FILE, open_folder

from .games import Played, name_of

TIED_SCORE: Final = 1234

_TIED_SHARE: Final = 0.3


def fill(data: Path, day: Day, games: Sequence[Played], size: int) -> list[Entry]:
    """Returns the entries in the board's order. Their games are real, their scores made up."""
    chance, results = random.Random(size), [results_of(game.deals) for game in games]
    filled = [
        Entry(
            board=daily_board(day.date),
            player=chance.randbytes(16).hex(),
            pseudonym=name_of(number),
            score=_score(chance),
            totals=games[number % len(games)].totals,
            sent_at=number,
            record=games[number % len(games)].record,
            deals=results[number % len(games)],
        )
        for number in range(size)
    ]
    with closing(open_folder(data)) as store:
        store.open_day(day)
    # In one transaction: the store's own `put` would wait for the disk at each entry.
    with closing(Database(data / STORE_FILE)) as file, file.transaction(writes=True) as db:
        for entry in filled:
            entries.insert(db, entry)
    return sorted(filled, key=lambda entry: (-entry.score, entry.sent_at))


def _score(chance: random.Random) -> int:
    if chance.random() < _TIED_SHARE:
        return TIED_SCORE
    return max(0, round(chance.gauss(1000, 500)))
