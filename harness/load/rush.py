"""A day's rush: players who send, send twice, lose their answer or erase, among readers."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from typing import Any, Final

import httpx

from .caller import Caller, LoadError, expect_equal
from .games import Played, distinct_games, key_of, name_of, play, submission
from .recount import check_board, check_field

_AT_ONCE: Final = 16
_PLAYERS_TO_A_GAME: Final = 5
_FREE_GAMES: Final = 8
_STORED: Final = (200, 201)
_REFUSED: Final = 409


def run_rush(client: httpx.Client, *, players: int) -> str:
    """Raises `LoadError` unless the boards and the counters are exact. Returns the figures."""
    api = Caller(client)
    rush = Rush(api, players)
    began = time.perf_counter()
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        list(pool.map(rush.visit, range(players)))
    seconds, statuses = time.perf_counter() - began, api.statuses.copy()

    for query, games in ((rush.daily_board, rush.daily), (rush.free_board, rush.free)):
        check_board(api, query, {name_of(player): game.score for player, game in games.items()})
    counters = check_field(api, rush.date, rush.daily)
    return (
        f"{players:,} players, {_AT_ONCE} at once: {statuses.total():,} answers in {seconds:.0f} s "
        f"({', '.join(f'{n:,} × {status}' for status, n in sorted(statuses.items()))}). "
        f"Exact: {len(rush.daily) + len(rush.free):,} ranks and {counters:,} counters."
    )


class Rush:
    """`daily` and `free` hold the game that should stand for each player."""

    def __init__(self, api: Caller, players: int) -> None:
        day, chance = api.get("daily"), random.Random(0)
        self._api = api
        count = 2 + players // _PLAYERS_TO_A_GAME
        self._games = distinct_games(day["seed"], count, chance, day["bots"])
        self._free_games = [play(f"{number:032x}", chance) for number in range(_FREE_GAMES)]
        self.date: str = day["date"]
        self.daily_board = {"board": "daily", "date": self.date}
        self.free_board = {"board": "free", "month": self.date[:7]}
        self.daily: dict[int, Played] = {}
        self.free: dict[int, Played] = {}

    def visit(self, player: int) -> None:
        chance = random.Random(player)
        game, other = chance.sample(self._games, 2)
        match player % 8:
            case 0:
                self._send_at_once(player, game, game, game)
            case 1:
                self._send_at_once(player, game, other)
            case 2:
                self._api.post_and_hang_up("scores", submission(player, game, self.date))
                self._send_at_once(player, game)
            case 3:
                self._send_at_once(player, game)
                self._send_free_games(player, chance.sample(self._free_games, 2))
            case _:
                self._send_at_once(player, game)
        self._read(player)
        # Five and eight share no factor, so that every way of sending meets an erasure.
        if player % 5 == 0:
            self._erase(player)

    def _send_at_once(self, player: int, *games: Played) -> None:
        statuses = _together(*(partial(self._send, player, game, self.date) for game in games))
        taken = {g.record: g for g, s in zip(games, statuses, strict=True) if s in _STORED}
        if len(taken) != 1 or statuses.count(201) > 1:
            raise LoadError(f"one game of player {player} should stand, once: {statuses}")
        [self.daily[player]] = taken.values()

    def _send_free_games(self, player: int, games: list[Played]) -> None:
        _together(*(partial(self._send, player, game, None) for game in games))
        self.free[player] = max(games, key=lambda game: game.score)

    def _send(self, player: int, game: Played, date: str | None) -> int:
        body = submission(player, game, date)
        answer = self._api.post("scores", body, expecting=(*_STORED, _REFUSED))
        if answer.is_success:
            expect_equal(f"player {player}'s score", answer.json()["score"], game.score)
        return answer.status_code

    def _read(self, player: int) -> None:
        list(islice(self._api.pages(**self.daily_board, limit=20), 2))
        body = {"player_key": key_of(player), "date": self.date}
        own = self._api.post("field", body, expecting=(200,)).json()["you"]
        expect_equal(f"player {player}'s own row", own["score"], self.daily[player].score)

    def _erase(self, player: int) -> None:
        """Twice, racing a late duplicate of the game."""
        erase = partial(self._api.post, "erase", {"player_key": key_of(player)}, expecting=(200,))
        resend = partial(self._send, player, self.daily.pop(player), self.date)
        self.free.pop(player, None)
        _together(erase, resend, erase)
        expect_equal(f"player {player}'s second try", resend(), _REFUSED)


def _together(*calls: Callable[[], Any]) -> list[Any]:
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))
