"""`make load` in small: the rush is exact, its checks can fail, and no query walks a board."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import httpx
import pytest

from coinche_api.stores import Day
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from coinche_cli.storage import STORE_FILE, open_folder
from harness.load.caller import LoadError
from harness.load.games import distinct_games
from harness.load.large_board import TIED_SCORE, fill
from harness.load.rush import run_rush
from tests.support.clock import Clock
from tests.support.server import serving
from tests.support.site import write_site

DAY = Day(date=date(2026, 6, 15), seed="da11da11" + "0" * 24, bots="classique-2")


def rush(tmp_path, players, fault=""):
    with closing(open_folder(tmp_path)) as store:
        store.open_day(DAY)
        with closing(sqlite3.connect(tmp_path / STORE_FILE)) as db:
            db.executescript(fault)
        backend = Backend(store=store, clock=Clock())
        with (
            serving(backend, site=write_site(tmp_path / "site")) as url,
            httpx.Client(base_url=url, timeout=60) as client,
        ):
            return run_rush(client, players=players)


def test_a_rush_leaves_ranks_and_counters_exact(tmp_path):
    # Three of the twelve erase their games, and two others send free games too.
    assert "Exact: 11 ranks" in rush(tmp_path, players=12)


@pytest.mark.parametrize(("table", "found_in"), [("scores", "players"), ("field", "counter")])
def test_the_rush_finds_a_store_that_goes_on_counting_an_erased_game(tmp_path, table, found_in):
    fault = f"CREATE TRIGGER fault BEFORE DELETE ON {table} BEGIN SELECT raise(IGNORE); END;"
    fault += f"""CREATE TRIGGER worse BEFORE UPDATE ON {table} WHEN new.games < old.games
        BEGIN SELECT raise(IGNORE); END;"""
    with pytest.raises(LoadError, match=f"^{found_in}"):
        rush(tmp_path, players=2, fault=fault)


def test_no_request_takes_more_steps_for_more_players(tmp_path, monkeypatch):
    """Ten times the players on the same scores, counted in SQLite's own instructions."""
    games = distinct_games(DAY.seed, 1, random.Random(0))
    monkeypatch.setattr("harness.load.large_board._TIED_SHARE", 1)

    def steps(size):
        board = fill(tmp_path / str(size), DAY, games, size)
        first, taken, counts = board[0], [], []
        newcomer = replace(first, player="f" * 32)
        with closing(SqliteStore(tmp_path / str(size) / STORE_FILE)) as store:
            store.database._db.set_progress_handler(lambda: taken.append(1), 1)
            for request in (
                lambda: store.page(first.board, limit=10, after=None),
                lambda: store.page(first.board, limit=10, after=board[-20]),
                lambda: store.page(first.board, limit=10, after=board[-5]),
                lambda: store.standing(first.board, TIED_SCORE),
                lambda: store.field(first.board),
                lambda: store.entries_of(first.player, ""),
                lambda: store.put(newcomer, replacing=None),
                lambda: store.remove(newcomer),
            ):
                taken.clear()
                request()
                counts.append(len(taken))
        return counts

    for few, many in zip(steps(100), steps(1000), strict=True):
        assert 0 < many <= few + 10
