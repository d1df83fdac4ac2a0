"""The day is the server's, whatever the device believes."""

import re

import pytest

from tests.support.games import bot_game, seed_number
from tests.support.table import finished_game, saved_game


def device_clock(moment):
    return lambda page: page.clock.install(time=moment)


def test_a_tab_left_open_overnight_moves_to_the_new_day(visit, site):
    day = site.get("daily")
    done = finished_game(bot_game(day["seed"], day["bots"]), day["date"])
    player = visit(data={"results": [done]}, before=device_clock("2026-06-15T10:00:00Z"))
    player.sees("Défi terminé")
    site.clock.set("2026-06-16T08:00+02:00")
    player.page.clock.fast_forward("20:00:00")
    player.sees("Mardi 16 juin")
    player.sees("Série : 1 jour")
    player.press("Défi du jour")
    player.awaited()
    assert player.read("games")[0]["seed"] == site.get("daily")["seed"]


def test_the_day_turns_at_midnight_under_the_players_eyes(visit, site):
    site.clock.set("2026-06-15T23:58:00+02:00")
    player = visit(before=device_clock("2026-06-15T21:58:00Z"))
    player.sees("Lundi 15 juin")
    site.clock.set("2026-06-16T00:00:01+02:00")
    player.page.clock.run_for("02:01")
    player.sees("Mardi 16 juin")


@pytest.mark.parametrize(
    ("hour", "warning", "verdict", "players"),
    [("00:10", "Minuit est passé", "Score vérifié", 1), ("02:10", "est clos", "est clos", 0)],
)
def test_a_game_that_crosses_midnight_stays_its_days(visit, site, hour, warning, verdict, players):
    day = site.get("daily")
    record = bot_game(day["seed"], day["bots"])
    site.clock.set(f"2026-06-16T{hour}+02:00")
    player = visit(data={"games": [saved_game(record, len(record["decisions"]) - 1, day, 0)]})
    player.sees("Mardi 16 juin")
    player.press("Terminer le défi d’hier", "link")
    player.sees(warning)
    player.play(record)
    if players:
        player.send("Zoé")
    player.sees(verdict)
    assert site.get("leaderboard", date="2026-06-15")["players"] == players
    player.press("Accueil", "link")
    player.sees("Série : 1 jour")
    player.sees("Défi du jour")


@pytest.mark.parametrize(
    "device",
    [
        {"before": device_clock("2019-01-01T00:00:00Z")},
        {"before": device_clock("2031-01-01T00:00:00Z")},
        {"timezone_id": "Pacific/Kiritimati"},
        {"timezone_id": "Pacific/Pago_Pago"},
    ],
    ids=["clock behind", "clock ahead", "zone ahead", "zone behind"],
)
def test_a_wrong_clock_or_another_zone_shows_the_day_in_paris(visit, site, device):
    site.clock.set("2026-06-15T12:29:30+02:00")
    yesterday = finished_game(bot_game(seed_number(1)), "2026-06-14")
    player = visit(data={"results": [yesterday]}, **device)
    player.sees("Lundi 15 juin")
    player.sees(re.compile(r"dans 11\sh\s3[01]"))
    player.sees("Série : 1 jour")


def test_an_answer_cached_for_hours_still_gives_the_right_countdown(visit, site):
    def from_a_cache(route):
        answer = route.fetch()
        route.fulfill(response=answer, headers=answer.headers | {"age": str(3 * 3600)})

    site.clock.set("2026-06-15T12:29:30+02:00")
    player = visit(before=lambda page: page.route("**/api/daily", from_a_cache))
    player.sees(re.compile(r"dans 8\sh\s3[01]"))


def test_a_clock_set_back_while_the_page_is_open_does_not_keep_the_old_day(visit, site):
    player = visit(before=device_clock("2026-06-15T10:00:00Z"))
    player.sees("Lundi 15 juin")
    site.clock.set("2026-06-16T12:00+02:00")
    player.page.clock.set_system_time("2026-06-10T10:00:00Z")
    player.sees("Mardi 16 juin")


@pytest.mark.parametrize(
    ("moment", "left", "dates"),
    [
        ("2026-03-29T00:29:30+01:00", 22, ["2026-03-27", "2026-03-28"]),
        ("2026-03-30T00:29:30+02:00", 23, ["2026-03-28", "2026-03-29"]),
        ("2026-10-25T00:29:30+02:00", 24, ["2026-10-24", "2026-10-25"]),
    ],
)
def test_a_change_of_summer_time_keeps_countdown_and_streak(visit, site, moment, left, dates):
    site.clock.set(moment)
    results = [finished_game(bot_game(seed_number(n)), date) for n, date in enumerate(dates)]
    player = visit(data={"results": results}, timezone_id="Europe/Paris")
    player.sees(re.compile(rf"dans {left}\sh\s3[01]"))
    player.sees("Série : 2 jours")
