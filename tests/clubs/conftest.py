import pytest

from tests.api.conftest import api, clock, store
from tests.support.games import careless_game, score_of_record

__all__ = ["api", "clock", "store"]


@pytest.fixture
def play(api, clock):
    """Sends a game for that day at its noon, and returns its score. Equal salts tie."""

    def play(day, player, salt):
        clock.set(f"{day}T12:00+02:00")
        daily = api.get("/api/daily").json
        game = careless_game(daily["seed"], salt, daily["bots"])
        assert api.send(game, player, date=day).status == 201
        return score_of_record(game)

    return play
