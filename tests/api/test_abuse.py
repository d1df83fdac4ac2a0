"""The cap on an address, the CDN's secret, and what the logs and the store may hold."""

import io
import json

import pytest

from coinche_api.web.backend import Backend
from coinche_api.web.telemetry import logger
from tests.support.api import Api
from tests.support.games import bot_game, seed_number

GAME = bot_game(seed_number(1))
SECRET = {"x-origin-secret": "s3cret"}

sqlite_alone = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


@sqlite_alone
def test_an_address_stores_sixty_scores_an_hour_if_that_cap_is_given(store, clock):
    api = Api(Backend(store=store, clock=clock, scores_per_hour=60))
    clock.set("2026-06-15T12:50:00+02:00")
    assert {api.send(GAME, player=player).status for player in range(60)} == {201}
    refused = api.send(GAME, player=60)
    assert refused.error == (429, "rate_limited")
    assert refused.headers["Retry-After"] == "600"
    assert api.board(board="free")["players"] == 60


def test_only_a_newly_stored_score_counts_and_the_next_hour_starts_afresh(store, clock):
    api = Api(Backend(store=store, clock=clock, scores_per_hour=2))
    assert api.send(GAME | {"decisions": []}).status == 422
    assert [api.send(GAME, player=n).status for n in (1, 1, 2, 3, 2)] == [201, 200, 201, 429, 200]
    assert api.erase(1).json == {"erased": 1}
    assert api.send(GAME, player=3).status == 429
    clock.set("2026-06-15T13:00:00+02:00")
    assert api.send(GAME, player=3).status == 201


@sqlite_alone
@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1:1000", "192.0.2.1:2000", 429),
        ("192.0.2.1:1000", "192.0.2.2:1000", 201),
        ("2001:db8:0:1::1:443", "2001:db8:0:1:ffff:0:0:2:80", 429),
        ("2001:db8:0:1::1:443", "[2001:db8:0:1::2]:443", 429),
        ("2001:db8:0:1::1:443", "2001:db8:0:2::1:443", 201),
        ("192.0.2.1:1000", "::ffff:192.0.2.1:1000", 429),
        ("::ffff:192.0.2.1:1000", "::ffff:192.0.2.2:1000", 201),
    ],
)
def test_behind_the_cdn_an_address_is_the_viewers_and_a_64_is_one(
    store, clock, first, second, status
):
    api = Api(Backend(store=store, clock=clock, scores_per_hour=1, origin_secret="s3cret"))
    api.headers = SECRET | {"cloudfront-viewer-address": first}
    assert api.send(GAME, player=1).status == 201
    api.headers = SECRET | {"cloudfront-viewer-address": second}
    assert api.send(GAME, player=2).status == status


@sqlite_alone
def test_without_the_cdn_no_header_changes_the_address(store, clock):
    api = Api(Backend(store=store, clock=clock, scores_per_hour=1))
    api.send(GAME, player=1)
    api.headers = {"cloudfront-viewer-address": "192.0.2.9:1", "x-forwarded-for": "192.0.2.9"}
    assert api.send(GAME, player=2).status == 429
    api.address = "192.0.2.2"
    assert api.send(GAME, player=2).status == 201


@sqlite_alone
@pytest.mark.parametrize("secret", [None, "", "s3cre", "sécret"])
def test_behind_the_cdn_a_request_without_its_secret_is_refused(store, secret):
    api = Api(Backend(store=store, origin_secret="s3cret"))
    api.headers = {} if secret is None else {"x-origin-secret": secret}
    for answer in (api.get("/api/daily"), api.get("/api/leaderboard"), api.send(GAME)):
        assert answer.error == (403, "forbidden")


@sqlite_alone
def test_other_sites_may_read_the_public_routes_alone(api):
    for path in ("/api/daily", "/api/leaderboard", "/api/openapi.json", "/api/daily?x"):
        assert api.get(path).headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in api.send(GAME).headers


@sqlite_alone
def test_the_file_holds_no_key_no_address_and_nothing_erased(api, tmp_path):
    api.send(GAME, pseudonym="Margaux", player_key="ab" * 16)
    stored = (tmp_path / "scores.sqlite").read_bytes()
    assert b"Margaux" in stored
    assert b"abab" * 4 not in stored
    assert api.address.encode() not in stored
    api.post("/api/erase", {"player_key": "ab" * 16})
    assert b"Margaux" not in (tmp_path / "scores.sqlite").read_bytes()


@sqlite_alone
def test_logs_and_metrics_tell_outcomes_and_hold_no_key_or_address(store, capsys, monkeypatch):
    def fail(*args, **kwargs):
        raise ValueError(f"cannot use {key}")

    key, logs = "ab" * 16, io.StringIO()
    monkeypatch.setattr(logger.registered_handler, "stream", logs)
    api = Api(Backend(store=store, stage="prod"))
    api.send(GAME, player_key=key)
    api.post(f"/api/{key}/{api.address}", b"{")
    store.entries_of = fail
    api.send(GAME, player_key=key)

    lines = [json.loads(line) for line in logs.getvalue().splitlines()]
    assert [line["status"] for line in lines if "status" in line] == [201, 404, 500]
    assert "ValueError: cannot use" in lines[2]["cause"]
    published = capsys.readouterr().out
    assert json.loads(published).items() >= {"stage": "prod", "ScoresStored": [1.0]}.items()
    for private in (key, api.address):
        assert private not in logs.getvalue() + published
