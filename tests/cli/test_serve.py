import socket
import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.command import error_line, serve_command
from tests.support.games import bot_game


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with serve_command(tmp_path_factory.mktemp("data")) as url:
        yield url


def daily_body(url):
    day = httpx.get(f"{url}/api/daily").json()
    game = bot_game(day["seed"])
    return {"pseudonym": "Zoé", "player_key": "ab" * 16, "game": game, "date": day["date"]}


def test_it_listens_on_loopback_and_serves_the_site_under_a_strict_policy(url):
    assert url.startswith("http://127.0.0.1:")
    page = httpx.get(url)
    assert page.status_code == 200
    assert page.headers["cache-control"] == "no-cache"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert httpx.get(f"{url}/missing.js").status_code == 404


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/nothing", "/api/daily/x"])
def test_every_api_path_answers_in_json(url, path):
    assert httpx.get(url + path).json()["error"]["code"] == "unknown_route"


def test_an_oversized_body_is_refused_before_its_end(url):
    with socket.create_connection(("127.0.0.1", httpx.URL(url).port), timeout=20) as connection:
        head = b"POST /api/scores HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000000\r\n\r\n"
        connection.sendall(head + b" " * 20000)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_game_sent_at_the_same_instant_to_two_servers_counts_once_and_is_kept(tmp_path):
    with serve_command(tmp_path) as one, serve_command(tmp_path) as other:
        body = daily_body(one)

        def send(url):
            return httpx.post(f"{url}/api/scores", json=body, timeout=30).status_code

        with ThreadPoolExecutor(16) as pool:
            assert Counter(pool.map(send, [one, other] * 8)) == {201: 1, 200: 15}
    with serve_command(tmp_path) as restarted:
        query = {"date": body["date"]}
        assert httpx.get(f"{restarted}/api/leaderboard", params=query).json()["players"] == 1
        day = httpx.get(f"{restarted}/api/daily", params=query).json()
        assert day["seed"] == body["game"]["seed"]


def test_a_busy_port_is_named(url, tmp_path):
    port = httpx.URL(url).port
    assert f"port {port}" in error_line("serve", "--port", port, "--data", tmp_path)


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "coinche.sqlite").write_text("not a database, but long enough to be read as one")
    assert "not a database" in error_line("serve", "--data", tmp_path)
    assert "data folder" in error_line("serve", "--data", tmp_path / "coinche.sqlite")


def test_data_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "coinche.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "newer version" in error_line("serve", "--data", tmp_path)
    assert path.read_bytes() == before
