"""A rank on show is the current one, or says how old it is. A game on no board has none."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.api import Api
from tests.support.clubs import club_of, key_of
from tests.support.days import CLOSED, DATE, SEED, open_day
from tests.support.games import careless_game, score_of_record
from tests.support.stores import daily_entry, entry
from tests.support.table import finished_game, identity

GAME = careless_game(SEED)
SCORE = score_of_record(GAME)
RANK = re.compile(r"\d(er|e) sur \d")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_a_minute(page):
    page.clock.fast_forward(61_000)


def overtake(site, *players):
    for number in players:
        better = replace(daily_entry(number, 3000 + number), board=f"daily/{DATE}")
        site.backend.store.put(better, replacing=None)


def sent(site):
    open_day(site)
    receipt = site.send(GAME, "Joueur 1", key_of(1), date=DATE)
    return finished_game(GAME, DATE, receipt | {"state": "ranked", "at": f"{DATE}T10:00:00Z"})


def with_result(visit, path, result, **data):
    data |= {"player": identity(key_of(1), "Joueur 1"), "results": [result]}
    return visit(path, data=data, before=lambda page: page.clock.install())


@pytest.mark.parametrize("later", [come_back, wait_a_minute])
def test_a_result_left_open_agrees_with_its_board(visit, site, later):
    open_day(site)
    player = with_result(visit, f"/#/resultat/{SEED}", finished_game(GAME, DATE))
    page = player.page
    player.press("Envoyer mon score")
    player.sees("· toi")
    player.sees("tu es 1er sur 1")
    overtake(site, 2, 3, 4)
    later(page)
    player.sees("tu es 4e sur 4")
    player.sees("4 joueurs")
    expect(page.locator(".board tbody td:first-child")).to_have_text(["1", "2", "3", "4"])

    page.route("**/api/**", lambda route: route.abort())
    later(page)
    player.sees("Quand tu l’as envoyé, tu étais 1er sur 1")
    player.sees("Ce classement date d’il y a")


@pytest.mark.parametrize("path", ["/", "/#/parties", f"/#/tournoi/{SEED}"])
def test_every_screen_left_open_follows_the_rank(visit, site, path):
    player = with_result(visit, path, sent(site))
    player.sees("1er sur 1")
    overtake(site, 2)
    wait_a_minute(player.page)
    player.sees("2e sur 2")

    player.page.route("**/api/**", lambda route: route.abort())
    come_back(player.page)
    expect(player.page.locator("main")).not_to_contain_text(RANK)


def test_a_boards_pages_are_of_one_moment(visit, site):
    result = sent(site)
    overtake(site, *range(2, 14))
    player = with_result(visit, f"/#/resultat/{SEED}", result)
    ranks = player.page.locator(".board tbody td:first-child")
    player.sees("· toi")
    overtake(site, 14)
    player.press("Voir la suite")
    expect(ranks).to_have_text([str(rank) for rank in range(1, 15)])
    player.sees("tu es 14e sur 14")
    overtake(site, 15)
    come_back(player.page)
    expect(ranks).to_have_text([str(rank) for rank in range(1, 16)])


def test_a_closed_board_gives_the_final_rank_and_is_not_asked_again(visit, site):
    result = sent(site)
    overtake(site, 2)
    site.clock.set("2026-06-17T12:00+02:00")
    player = with_result(visit, f"/#/resultat/{SEED}", result)
    player.sees("Tu as fini 2e sur 2")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    with player.page.expect_response("**/api/daily"):
        come_back(player.page)
    assert not [url for url in asked if re.search("leaderboard|standing", url)]


def test_a_clubs_line_and_table_left_open_follow_the_rank(visit, site):
    club = club_of(Api(site.backend), 1, 2, 3, 4)
    known = [{"club": club["club"], "name": club["name"]}]
    player = with_result(visit, "/", sent(site), clubs=known)
    page, line = player.page, player.page.locator(".club-places")

    def play(number):
        site.send(careless_game(SEED, number), f"Joueur {number}", key_of(number), date=DATE)

    expect(line).to_contain_text("1er sur 1 aujourd’hui")
    play(2)
    come_back(page)
    expect(line).to_contain_text("sur 2 aujourd’hui")
    play(3)
    wait_a_minute(page)
    expect(line).to_contain_text("sur 3 aujourd’hui")

    page.route("**/api/clubs/table", lambda route: route.abort())
    come_back(page)
    expect(line).to_contain_text(re.compile(r"Il y a \d+\smin · \d"))
    page.unroute("**/api/clubs/table")

    with page.expect_response("**/api/clubs/table"):
        line.get_by_role("link").click()
    expect(page.locator(".today li")).to_have_count(3)
    play(4)
    wait_a_minute(page)
    expect(page.locator(".today li")).to_have_count(4)


@pytest.mark.parametrize(
    "change",
    [
        {"sending": {"state": "unsent"}},
        {"sending": {"state": "refused", "code": "already_played"}},
        {"date": None, "mode": {"kind": "past", "date": DATE}},
        {"sending": {"state": "ranked", "at": f"{DATE}T10:00:00Z", "score": SCORE}},
    ],
    ids=["unsent", "refused", "played later", "removed"],
)
def test_a_game_on_no_board_has_no_rank_in_the_history(visit, site, change):
    open_day(site)
    overtake(site, 2)
    site.backend.store.put(entry(3, 0, f"daily/{DATE}"), replacing=None)
    site.clock.set("2026-06-14T12:00+02:00")
    day = site.get("daily")
    earlier = careless_game(day["seed"], bots=day["bots"])
    ranked = site.send(earlier, "Joueur 1", key_of(1), date=day["date"])
    ranked |= {"state": "ranked", "at": "2026-06-14T10:00:00Z"}
    off_board = finished_game(GAME, DATE) | change
    off_board["sending"] = ranked | {"score": SCORE} | off_board["sending"]
    site.clock.set(CLOSED)
    results = [finished_game(earlier, day["date"], ranked), off_board]
    player = visit("/#/parties", data={"player": identity(key_of(1)), "results": results})

    # Days are asked for in turn, the newest first.
    lines = player.page.locator(".games li")
    expect(lines.last).to_contain_text("1er sur 1")
    expect(lines.first).not_to_contain_text(RANK)
    player.page.goto(f"{site.url}/#/calendrier")
    expect(player.control(re.compile("^dimanche 14.*1er sur 1"), "link")).to_be_visible()
    expect(player.page.locator(".percentile")).to_have_count(1)
