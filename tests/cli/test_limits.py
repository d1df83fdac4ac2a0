"""The limits of `coinche serve`, which are those of the cloud."""

import httpx

from coinche_cli.server.throttle import Throttle
from tests.support.command import serve_command
from tests.support.games import bot_game, seed_number


def test_the_throttle_admits_a_burst_and_then_its_rate():
    now = 0.0
    throttle = Throttle(10, clock=lambda: now)
    assert sum(throttle.admits() for _ in range(50)) == 20
    now += 0.5
    assert sum(throttle.admits() for _ in range(50)) == 5
    now += 3600
    assert sum(throttle.admits() for _ in range(50)) == 20


def test_a_flood_gets_429_and_the_site_is_still_served(tmp_path):
    with serve_command(tmp_path, "--requests-per-second", "1") as url, httpx.Client() as client:
        answers = (client.get(f"{url}/api/daily") for _ in range(200))
        refused = next(answer for answer in answers if answer.status_code != 200)
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
        assert refused.json()["error"]["code"] == "rate_limited"
        assert client.get(url).status_code == 200


def test_the_cap_ignores_forged_headers_and_outlives_a_restart(tmp_path):
    def send(url, player):
        body = {"pseudonym": "Zoé", "player_key": f"{player:032x}", "game": game}
        forged = dict.fromkeys(["X-Forwarded-For", "CloudFront-Viewer-Address"], f"10.0.0.{player}")
        forged["X-Forwarded-For"] += ", 198.51.100.1"  # As a proxy on this machine adds.
        return httpx.post(f"{url}/api/scores", json=body, headers=forged).status_code

    game, statuses = bot_game(seed_number(1)), []
    for player in (1, 2, 3):
        with serve_command(tmp_path, "--scores-per-hour", "1") as url:
            statuses.append(send(url, player))
    # The clock's hour may turn once during the test, and give one more score.
    assert statuses[0] == 201
    assert 429 in statuses
    assert (tmp_path / "address.key").stat().st_mode & 0o077 == 0
