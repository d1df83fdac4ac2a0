"""`coinche admin backup` and `restore`."""

import itertools
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from coinche_api.names import player_of
from coinche_api.web.backend import Backend
from coinche_cli.storage import STORE_FILE, open_folder
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.command import error_line, run, serve_command
from tests.support.games import bot_game, careless_game


def test_a_backup_taken_during_a_rush_has_every_score_acknowledged_before_it(tmp_path):
    data, file, acknowledged = tmp_path / "data", tmp_path / "backup", []
    begun, done, keys = threading.Event(), threading.Event(), itertools.count()
    with serve_command(data, "--scores-per-hour", "0") as url, ThreadPoolExecutor(4) as pool:
        day = httpx.get(f"{url}/api/daily").json()
        body = {
            "pseudonym": "Zoé",
            "date": day["date"],
            "game": careless_game(day["seed"], 0, day["bots"]),
        }

        def rush():
            with httpx.Client(timeout=60) as client:
                while not done.is_set():
                    key = f"{next(keys):032x}"
                    client.post(
                        f"{url}/api/scores", json=body | {"player_key": key}
                    ).raise_for_status()
                    acknowledged.append(key)
                    if len(acknowledged) >= 20:
                        begun.set()

        rushing = [pool.submit(rush) for _ in range(4)]
        try:
            assert begun.wait(60)
            before = list(acknowledged)
            assert run("admin", "backup", file, "--data", data)[0] == 0
        finally:
            done.set()
        for each in rushing:
            each.result()
    assert len(acknowledged) > len(before)
    assert run("admin", "restore", file, "--data", tmp_path / "new/site")[0] == 0
    with closing(open_folder(tmp_path / "new/site")) as store:
        page = store.page(f"daily/{day['date']}", limit=10**6, after=None)
    assert {row.player for _, row in page.ranked} >= set(map(player_of, before))
    assert page.players == len(page.ranked)


def test_last_nights_copy_keeps_todays_seed_under_a_running_server(tmp_path):
    data, clock = tmp_path / "data", Clock("2026-06-14T23:00+02:00")
    with closing(open_folder(data)) as store:
        api = Api(Backend(store=store, clock=clock))
        api.send(bot_game("1" * 32), 1)
        run("admin", "backup", tmp_path / "night", "--data", data)
        clock.set("2026-06-15T12:00+02:00")
        day = api.get("/api/daily").json
        api.send(bot_game("1" * 32), 2)
        _, out, _ = run("admin", "restore", tmp_path / "night", "--data", data)
        assert "Later days kept: 1" in out
        assert api.board(board="free")["players"] == 2
        assert api.send(bot_game(day["seed"], day["bots"]), 3, date=day["date"]).status == 201
        run("admin", "restore", tmp_path / "night", "--drop-later-scores", "--data", data)
        assert api.board(board="free")["players"] == 1
        assert api.get("/api/daily").json["seed"] == day["seed"]


@pytest.mark.parametrize(
    "content", [b"", b"not a database, but long enough" * 99], ids=["empty", "other"]
)
def test_a_bad_file_neither_starts_a_site_nor_replaces_one_and_can_be_replaced(tmp_path, content):
    good, bad = tmp_path / "good", tmp_path / "bad"
    open_folder(good).close()
    bad.mkdir()
    (bad / STORE_FILE).write_bytes(content)
    cause = "not a database" if content else "is empty"
    assert cause in error_line("serve", "--port", 0, "--data", bad)
    assert cause in error_line("admin", "backup", tmp_path / "copy", "--data", bad)
    assert cause in error_line("admin", "restore", bad / STORE_FILE, "--data", good)
    assert [path.name for path in good.iterdir()] == [STORE_FILE]
    assert run("admin", "restore", good / STORE_FILE, "--data", bad)[0] == 0
    open_folder(bad).close()
