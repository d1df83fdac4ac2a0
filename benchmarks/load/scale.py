"""Submit and pages on boards of 1,000 to 100,000 scores: a server each, timed in turns."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Final

import httpx

from coinche_api.boards import DAILY_SEED_PREFIX, calendar
from coinche_api.scores.entry_ids import cursor_after
from coinche_api.stores import Day, Entry
from coinche_api.web.backend import system_clock
from harness.load.caller import Caller, LoadError, expect_equal
from harness.load.games import SCORES_PER_HOUR, Played, distinct_games, name_of, submission
from harness.load.large_board import TIED_SCORE, fill
from harness.load.recount import check_board
from harness.local_site import serve_process

_SIZES: Final = (1_000, 10_000, 100_000)
_ROUNDS: Final = 60
_MOST_SLOWDOWN: Final = 2
_PAGE: Final = 100
_SEED: Final = DAILY_SEED_PREFIX.ljust(32, "0")
_FLAGS: Final = ("--scores-per-hour", str(SCORES_PER_HOUR))


def run_scale(folder: Path) -> None:
    games = distinct_games(_SEED, _ROUNDS, random.Random(0))
    day = Day(date=calendar.day_at(system_clock()), seed=_SEED, bots=games[0].record.bots)
    with ExitStack() as stack:
        boards = []
        for size in _SIZES:
            filled = fill(folder / str(size), day, games, size)
            server = stack.enter_context(serve_process(folder / str(size), *_FLAGS))
            client = stack.enter_context(httpx.Client(base_url=server.url, timeout=60))
            boards.append(_Board(Caller(client), str(day.date), filled, games))
        medians = _timed_in_turns([board.requests() for board in boards])
        print(f"{'median ms':<26}", *(f"{size:>8,}" for size in _SIZES), "   ratio")
        for name, times in medians.items():
            print(f"{name:<26}", *(f"{ms:8.1f}" for ms in times), f"{_slowdown(times):8.2f}")
        for board in boards:
            board.check()
    print("Every rank of the three boards is that of a plain sort.")
    if slow := [name for name, times in medians.items() if _slowdown(times) > _MOST_SLOWDOWN]:
        raise LoadError(f"over {_MOST_SLOWDOWN} times slower on a large board: {', '.join(slow)}")


class _Board:
    def __init__(self, api: Caller, date: str, filled: list[Entry], games: list[Played]) -> None:
        self._api = api
        self._date = date
        self._filled = filled
        self._games = games
        self._scores = {entry.pseudonym: entry.score for entry in filled}

    def requests(self) -> dict[str, Callable[[], None]]:
        chance, last = random.Random(0), len(self._filled) - _PAGE - 1
        tied = [place for place, entry in enumerate(self._filled) if entry.score == TIED_SCORE]
        return {
            "submit": self._submit,
            "first page": partial(self._page_after, None),
            "a page at random": lambda: self._page_after(chance.randrange(last)),
            "first page of a long tie": partial(self._page_after, tied[0]),
            "last page of a long tie": partial(self._page_after, tied[-_PAGE // 2]),
            "last page": partial(self._page_after, last),
        }

    def check(self) -> None:
        check_board(self._api, {"date": self._date}, self._scores)

    def _submit(self) -> None:
        player = len(self._scores)
        game = self._games[player - len(self._filled)]
        self._api.post("scores", submission(player, game, self._date), expecting=(201,))
        self._scores[name_of(player)] = game.score

    def _page_after(self, place: int | None) -> None:
        cursor = {} if place is None else {"cursor": cursor_after(self._filled[place])}
        page = self._api.get("leaderboard", date=self._date, limit=_PAGE, **cursor)
        expect_equal("rows of a page", len(page["entries"]), _PAGE)


def _timed_in_turns(boards: Sequence[Mapping[str, Callable[[], None]]]) -> dict[str, list[float]]:
    """Each request's median on each board. A busy machine slows all the boards alike."""
    times, chance = defaultdict(list), random.Random(0)
    for _ in range(_ROUNDS):
        for name in boards[0]:
            for number in chance.sample(range(len(boards)), len(boards)):
                began = time.perf_counter()
                boards[number][name]()
                times[name, number].append(1000 * (time.perf_counter() - began))
    return {
        name: [statistics.median(times[name, number]) for number in range(len(boards))]
        for name in boards[0]
    }


def _slowdown(times: list[float]) -> float:
    return max(times[1:]) / times[0]
