"""« Mes progrès », each day's percentile, and what a transfer code carries of them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from coinche.record import record_to_json
from harness.players import record_of, seed_of
from tests.browser.test_transfer import code_of, device, take
from tests.coach import study
from tests.support.days import erratic_game, open_day
from tests.support.games import score_of_record
from tests.support.screens import check
from tests.support.table import finished_game

pytestmark = pytest.mark.long

FORMATS = Path(__file__).parents[1] / "formats"
GAMES = [record_to_json(record_of(seed_of("test", number), "careless")) for number in range(3)]


def fixture(name):
    stored = json.loads((FORMATS / name).read_text(encoding="utf-8"))
    return {key: json.dumps(value) for key, value in stored.items()}


def test_earlier_games_are_judged_and_add_up_to_a_level(visit):
    aided = finished_game(GAMES[2]) | {"mode": {"kind": "practice", "isAided": True}}
    player = visit("/#/progres", data={"results": [*map(finished_game, GAMES[:2]), aided]})
    page = player.page
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".level-curve circle")).to_have_count(2)
    expect(page.get_by_role("progressbar")).to_have_count(0)

    judged = [study.judged(game) for game in GAMES[:2]]
    reports = [each["report"] for each in judged]
    means = [
        (sum(r[name] for r in reports) + 10) // 20 for name in ("accuracy", "bidding", "cardPlay")
    ]
    expect(page.locator(".statistics dd")).to_have_text([str(mean) for mean in means])
    lines = [line for each in judged for line in each["sheet"] if line["contract"]]
    own = [line["count"]["outcome"] != "failed" for line in lines if line["contract"]["taker"] == 0]
    theirs = [
        line["count"]["outcome"] == "failed" for line in lines if line["contract"]["taker"] % 2
    ]
    expect(page.locator(".record dd").first).to_contain_text(
        f"{len(own)} contrats, dont {sum(own)}"
    )
    expect(page.locator(".record dd").last).to_contain_text(
        f"{len(theirs)} contrats, dont {sum(theirs)}"
    )
    costs = {theme: sum(r["costs"][theme] for r in reports) for theme in reports[0]["costs"]}
    links = page.locator(".weaknesses a").evaluate_all("all => all.map((a) => a.hash)")
    assert links == [f"#/lecons/{theme}" for theme in sorted(costs, key=costs.get)[:-3:-1]]
    assert player.read("exercises") is None
    check(page)

    page.goto(page.url.replace("progres", "parties"))
    player.sees(re.compile(rf"précision\s{(reports[0]['accuracy'] + 5) // 10}"))


def test_an_earlier_coachs_figures_are_measured_again(visit):
    earlier = json.loads(fixture("browser-progress-1.json")["coinche.progress"])["value"][0]
    data = {
        "results": [finished_game(GAMES[0])],
        "progress": [earlier | {"seed": GAMES[0]["seed"]}],
    }
    player = visit("/#/parties", data=data)
    player.sees("Perdue" if score_of_record(GAMES[0]) < 1000 else "Gagnée")
    assert "précision" not in player.page.locator("main").inner_text()
    player.page.goto(player.page.url.replace("parties", "progres"))
    expect(player.page.locator(".level-curve circle")).to_have_count(1)
    report, [measured] = study.judged(GAMES[0])["report"], player.read("progress")
    assert (measured["judge"], measured["accuracy"]) == (report["judge"], report["accuracy"])


def test_without_the_coach_nothing_is_measured_and_it_can_be_asked_again(visit):
    def cut(page):
        page.context.route("**/*.bin", lambda route: route.abort(), times=1)

    player = visit("/#/progres", data={"results": [finished_game(GAMES[0])]}, before=cut)
    player.sees("n’a pas pu se charger")
    assert player.read("progress") is None
    player.press("Réessayer")
    expect(player.page.locator(".level-curve")).to_be_visible()


def test_a_new_player_is_told_where_a_level_comes_from(visit):
    player = visit("/#/progres")
    player.sees("Finis une partie sans aide")
    check(player.page)


def test_a_days_percentile_shows_everywhere_and_is_kept_once_the_day_has_closed(visit, site):
    day = open_day(site)
    games = [erratic_game(day["seed"], salt) for salt in range(12)]
    for number, game in enumerate(games):
        site.send(game, f"Joueur {number}", f"{number:032x}", date=day["date"])
    score = sorted(map(score_of_record, games))[-3]
    mine = next(game for game in games if score_of_record(game) == score)
    rank = 1 + sum(score_of_record(game) > score for game in games)
    sending = {"state": "ranked", "at": "2026-06-15T08:00:00Z", "rank": 1, "players": 1}
    result = finished_game(mine, day["date"], sending | {"score": score, "best": score})
    top = re.compile(rf"top\s{-(-100 * rank // 12)}\s%")

    player = visit("/#/parties", data={"results": [result]})
    page = player.page
    player.sees(top)
    assert player.read("ranks") is None
    site.clock.set("2026-06-17T12:00+02:00")
    page.reload()
    player.sees(top)
    page.goto(f"{site.url}/#/calendrier")
    expect(page.get_by_role("link", name=top)).to_be_visible()
    assert player.read("ranks") == [
        {"date": day["date"], "score": score, "rank": rank, "players": 12}
    ]
    check(page)

    page.context.route("**/api/rank*", lambda route: route.abort())
    page.goto(f"{site.url}/#/progres")
    player.sees(top)


def test_a_transfer_code_carries_progress_ranks_and_answers(visit):
    stored = fixture("browser-storage-1.json") | fixture("browser-progress-1.json")
    old, new = visit("/#/reglages", raw=stored), device(visit)
    take(new, code_of(old))
    new.sees("C’est fait")
    for name in ("progress", "ranks", "answers"):
        assert new.read(name) == json.loads(stored[f"coinche.{name}"])["value"]


def test_a_released_browsers_games_are_measured_and_its_exercises_stay(visit):
    stored = fixture("browser-storage-1.json")
    player = visit("/#/progres", raw=stored)
    expect(player.page.locator(".level-curve")).to_be_visible()
    expect(player.page.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    assert player.read("exercises") == json.loads(stored["coinche.exercises"])["value"]
