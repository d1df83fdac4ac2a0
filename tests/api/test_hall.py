"""By default, an address has a reserve of scores that refills."""

from datetime import timedelta

import pytest

from tests.support.games import careless_game, seed_number

GAME = careless_game(seed_number(1))


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
def test_150_players_send_at_once_and_the_next_waits_a_minute(api, clock):
    clock.set("2026-06-16T01:10+02:00")
    answers = [api.send(GAME, player) for player in range(151)]
    assert [answer.status for answer in answers] == [201] * 150 + [429]
    assert answers[-1].headers["Retry-After"] == "60"


def test_it_regains_one_a_minute_up_to_its_size_whatever_the_hour(api, clock, monkeypatch):
    monkeypatch.setattr("coinche_api.web.addresses.RESERVE", 3)
    players = iter(range(99))

    def stored(tries):
        return [api.send(GAME, next(players)).status for _ in range(tries)].count(201)

    clock.set("2026-06-15T12:59:50+02:00")
    assert stored(4) == 3
    for seconds, regained in [(20, 0), (41, 1), (120, 2), (86_400, 3), (-86_400, 3)]:
        clock.now += timedelta(seconds=seconds)
        assert stored(4) == regained
    api.address = "192.0.2.2"
    assert stored(1) == 1
