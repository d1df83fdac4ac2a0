"""Clubs through the emulator's gateway, functions and roles."""

from tests.support.club_storm import check_tables, found_clubs, storm
from tests.support.games import careless_game


def test_after_a_storm_every_table_is_a_plain_recount(new_stage):
    stage = new_stage()
    stage.bootstrap()
    stage.deploy(scores_per_hour=0)
    with stage.api() as api:

        def call(path, body):
            answer = api.post(path, json=body)
            return answer.status_code, answer.json()

        day = api.get("/api/daily").json()
        games = [(day["date"], careless_game(day["seed"], salt, day["bots"])) for salt in range(4)]
        statuses = storm(call, found_clubs(call), games, seed=0, operations=100)
        assert {200, 201, 403} <= set(statuses)
        assert max(statuses) < 500
        assert check_tables(call, [day["date"]]) > 5
