import re

import pytest


def test_today_has_one_daily_seed_and_an_exact_bot_id(api, today):
    assert re.fullmatch("da11da11[0-9a-f]{24}", today["seed"])
    assert today == {
        "date": "2026-06-15",
        "seed": today["seed"],
        "bots": "classique-3",
        "ends_at": "2026-06-16T00:00:00+02:00",
        "closes_at": "2026-06-16T02:00:00+02:00",
    }
    assert api.get("/api/daily").json == today
    assert api.get("/api/daily", date="2026-06-15").json == today


def test_the_day_changes_at_midnight_in_paris(api, clock, today):
    clock.set("2026-06-15T21:59:59Z")
    assert api.get("/api/daily").json == today
    clock.set("2026-06-15T22:00:00Z")
    tomorrow = api.get("/api/daily").json
    assert tomorrow["date"] == "2026-06-16"
    assert tomorrow["seed"] != today["seed"]
    assert api.get("/api/daily", date="2026-06-15").json == today


@pytest.mark.parametrize(
    ("noon", "ends_at", "closes_at"),
    [
        ("2026-03-28T12:00Z", "2026-03-29T00:00:00+01:00", "2026-03-29T03:00:00+02:00"),
        ("2026-03-29T12:00Z", "2026-03-30T00:00:00+02:00", "2026-03-30T02:00:00+02:00"),
        ("2026-10-24T12:00Z", "2026-10-25T00:00:00+02:00", "2026-10-25T02:00:00+02:00"),
        ("2026-10-25T12:00Z", "2026-10-26T00:00:00+01:00", "2026-10-26T02:00:00+01:00"),
    ],
)
def test_a_day_closes_two_real_hours_after_its_end(api, clock, noon, ends_at, closes_at):
    clock.set(noon)
    day = api.get("/api/daily").json
    assert (day["ends_at"], day["closes_at"]) == (ends_at, closes_at)


@pytest.mark.parametrize("date", ["2026-06-16", "2026-06-14", "9999-12-31", "0001-01-01"])
def test_a_future_or_unopened_day_is_not_found(api, date):
    assert api.get("/api/daily", date=date).error == (404, "unknown_day")


@pytest.mark.parametrize("date", ["", "0", "15/06/2026", "2026-02-30", "20260615", "2026-6-15"])
def test_a_bad_date_is_named(api, date):
    answer = api.get("/api/daily", date=date)
    assert answer.error == (422, "invalid_request")
    assert f"date: '{date}'" in answer.message


def test_the_seed_is_not_cached_past_midnight(api, clock):
    clock.set("2026-06-15T23:59:29.5+02:00")
    assert "max-age=30," in api.get("/api/daily").headers["Cache-Control"]
    assert "max-age=5," in api.get("/api/leaderboard").headers["Cache-Control"]
    clock.set("2026-06-15T23:59:59.5+02:00")
    for path in ("/api/daily", "/api/leaderboard"):
        assert "max-age=0," in api.get(path).headers["Cache-Control"]


def test_a_month_lists_its_past_days_that_had_a_seed(api, clock):
    for day in ("2026-05-31", "2026-06-01", "2026-06-14", "2026-06-15"):
        clock.set(f"{day}T23:58:59.5+02:00")
        api.get("/api/daily")
    answer = api.get("/api/days")
    assert answer.json == {"month": "2026-06", "days": ["2026-06-01", "2026-06-14"]}
    assert "max-age=60," in answer.headers["Cache-Control"]
    assert api.get("/api/days", month="2026-05").json["days"] == ["2026-05-31"]
    assert api.get("/api/days", month="0000-01").json["days"] == []
    assert api.get("/api/days", month="2026-07").error == (404, "unknown_month")
    assert api.get("/api/days", month="2026-13").error == (422, "invalid_request")
