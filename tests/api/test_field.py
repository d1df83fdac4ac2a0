"""The field deal by deal, against figures worked out from the records."""

import pytest

from coinche_api.names import HIDDEN_PSEUDONYM, player_of
from coinche_api.players import moderating
from tests.support.field import CLOSES_AT, DATE, DAY, daily_game, expected_field, field_in
from tests.support.games import bot_game, seed_number

PLAYERS = range(7)


@pytest.fixture
def send(api, store):
    store.open_day(DAY)
    return lambda player: api.send(daily_game(player), player, date=DATE)


def test_each_player_sees_the_figures_that_the_records_give(api, send, clock):
    for player in PLAYERS:
        send(player)
    rows = {row["pseudonym"]: row for row in api.board()["entries"]}
    for player in PLAYERS:
        answer = api.field(player)
        assert field_in(answer) == expected_field(PLAYERS, player)
        assert (answer.json["you"], answer.json["closed"]) == (rows[f"Joueur {player}"], False)

    clock.set(CLOSES_AT)
    public = api.get("/api/field", date=DATE)
    assert field_in(public) == expected_field(PLAYERS)
    assert (public.json["you"], public.json["closed"]) == (None, True)
    assert api.field(99, date=DATE).json == public.json
    assert field_in(api.field(2, date=DATE)) == expected_field(PLAYERS, 2)


def test_those_players_meet_every_kind_of_deal():
    deals = expected_field(PLAYERS, 1)["deals"]
    contracts = [contract for deal in deals for contract in deal["contracts"]]
    assert any(0 < deal["passed_out"] < deal["players"] for deal in deals)
    assert any(deal["you"]["equal"] for deal in deals)
    assert deals[-1]["players"] == 1
    assert {(c["side"], c["stake"]) for c in contracts} >= {(0, 1), (1, 1), (0, 2), (1, 2)}
    assert any(0 < c["made"] < c["players"] for c in contracts)


def test_the_first_player_has_a_margin_and_no_percentile(api, send):
    send(2)
    assert field_in(api.field(2)) == expected_field([2], 2)
    assert {deal["you"]["percentile"] for deal in api.field(2).json["deals"]} == {None}


def test_only_a_players_first_daily_game_counts_and_only_once(api, send):
    assert [send(player).status for player in (1, 2, 1)] == [201, 201, 200]
    assert api.send(daily_game(3), 1, date=DATE).status == 409
    assert api.send(daily_game(3) | {"decisions": []}, 3, date=DATE).status == 422
    assert api.send(bot_game(seed_number(1)), 1).status == 201
    assert field_in(api.field(1)) == expected_field([1, 2], 1)


def test_a_removal_takes_away_just_what_the_game_added(api, store, send, clock):
    def player(number):
        return player_of(f"{number:032x}")

    for number in range(5):
        send(number)
    for number in (1, 2):
        moderating.set_hidden(store, player(number), True)
    assert field_in(api.field(2)) == expected_field(range(5), 2)
    assert api.field(2).json["you"]["pseudonym"] == HIDDEN_PSEUDONYM

    # Player 1 had the longest game, whose last deals leave with it.
    assert [api.erase(1).json["erased"] for _ in range(2)] == [1, 0]
    moderating.remove_entry(store, f"daily/{DATE}", player(2), clock())
    assert send(1).status == 409
    assert field_in(api.field(0)) == expected_field([0, 3, 4], 0)

    clock.set(CLOSES_AT)
    for number in (0, 3, 4):
        api.erase(number)
    assert field_in(api.get("/api/field", date=DATE)) == expected_field([])


def test_an_open_days_field_needs_an_entry_on_that_day(api, send, clock):
    send(1)
    send(2)
    api.erase(2)
    api.send(bot_game(seed_number(1)), 3)
    for player in (2, 3, 4):
        assert api.field(player).error == (403, "not_played")
    assert api.field(1, date="2026-06-16").error == (404, "unknown_day")

    clock.set("2026-06-16T01:00:00+02:00")
    assert api.field(1).error == api.field(4, date=DATE).error == (403, "not_played")
    assert field_in(api.field(1, date=DATE)) == expected_field([1], 1)
