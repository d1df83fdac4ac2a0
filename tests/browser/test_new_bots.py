"""A page that is older than the day's bots: the first release, and today's before later bots."""

import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from benchmarks.released_site import released_tree
from coinche.bots import newest_bot_id
from coinche_api.stores import Day
from coinche_cli.server.site import site_folder
from tests.support.days import DATE, SEED, finish_at_the_table, open_day
from tests.support.games import bot_game, score_of_record, seed_number
from tests.support.installed import installed, release_new_version
from tests.support.table import Visitor, finished_game, identity, saved_game

pytestmark = pytest.mark.long

EVE = "2026-06-14"
FREE = bot_game(seed_number(1))
UNSENT = bot_game(seed_number(2))
KEPT = {
    "player": identity(),
    "games": [saved_game(FREE, 5, deals_read=0)],
    "results": [finished_game(bot_game(seed_number(3)), EVE), finished_game(UNSENT)],
}
DAMAGED = "Cette partie est abîmée"
FILL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
}; undefined"""


@pytest.fixture
def files(tmp_path):
    """The first release's site, until a test deploys today's. The API is today's throughout."""
    return shutil.copytree(released_tree() / "frontend/dist", tmp_path / "site")


def deploy(files):
    """Earlier files stay, as they do in the bucket."""
    shutil.copytree(site_folder(), files, dirs_exist_ok=True)


def come_back_to(page):
    """A page looks for a new version whenever its tab is shown again."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_todays_version(page):
    [script] = (site_folder() / "assets").glob("index-*.js")
    expect(page.locator(f'script[src$="{script.name}"]')).to_have_count(1)


def plays_the_day_with_nothing_lost(player, site):
    day = site.get("daily")
    assert day["bots"] == newest_bot_id("classique") != "classique-1"
    expect_todays_version(player.page)
    assert player.awaited() == "decision"
    assert player.page.url.endswith(f"#/defi/{day['date']}")
    assert [player.read(name) for name in ("player", "results")] == [identity(), KEPT["results"]]
    assert player.read("games")[:-1] == KEPT["games"]

    record = bot_game(day["seed"], day["bots"])
    player.play(record, until=2)
    finish_at_the_table(player, record)
    player.send("Lulu")
    player.sees(f"Score vérifié par le serveur : {score_of_record(record)}.")
    player.page.goto(f"{site.url}/#/resultat/{UNSENT['seed']}")
    player.send("Lulu")
    player.sees(f"Score vérifié par le serveur : {score_of_record(UNSENT)}.")
    # Sent again under the key of before the update, it is the same player's.
    assert site.send(UNSENT, "Lulu", identity()["key"])["players"] == 1
    player.page.goto(f"{site.url}/#/libre")
    player.play(FREE, until=7)


def test_a_tab_left_open_overnight_updates_before_the_new_day_is_begun(visit, site, files):
    open_day(site)
    player = installed(
        visit, data=KEPT, before=lambda page: page.clock.install(time=f"{DATE}T10:00:00Z")
    )
    player.sees("Lundi 15 juin")
    deploy(files)
    site.clock.set("2026-06-16T08:00+02:00")
    player.page.clock.fast_forward("20:00:00")
    expect_todays_version(player.page)
    player.sees("Mardi 16 juin")
    player.press("Défi du jour")
    plays_the_day_with_nothing_lost(player, site)


@pytest.mark.parametrize("nudge", ["an hour passes", "shown again", "reloaded"])
def test_a_tab_left_open_that_began_the_day_is_moved_on(visit, site, files, nudge):
    player = installed(
        visit, data=KEPT, before=lambda page: page.clock.install(time=f"{DATE}T10:00:00Z")
    )
    deploy(files)
    player.press("Défi du jour")
    player.sees(DAMAGED)
    {
        "an hour passes": lambda page: page.clock.fast_forward("01:00:00"),
        "shown again": come_back_to,
        "reloaded": lambda page: page.reload(),
    }[nudge](player.page)
    plays_the_day_with_nothing_lost(player, site)


def test_a_cached_page_opened_after_the_deploy_plays_the_day(visit, site, files):
    context = installed(visit, data=KEPT).page.context
    context.pages[0].close()
    deploy(files)
    player = Visitor(context.new_page())
    player.page.goto(site.url)
    player.press("Défi du jour")
    plays_the_day_with_nothing_lost(player, site)


def test_without_a_service_worker_a_reload_is_enough(visit, site, files):
    player = visit(data=KEPT)
    player.sees("Lundi 15 juin")
    deploy(files)
    player.press("Défi du jour")
    player.sees(DAMAGED)
    player.page.reload()
    plays_the_day_with_nothing_lost(player, site)


def test_a_game_on_the_table_comes_back_at_the_same_move(visit, files):
    player = installed(visit, "/#/libre", data=KEPT)
    player.play(FREE, until=7)
    games = player.read("games")
    deploy(files)
    come_back_to(player.page)
    expect_todays_version(player.page)
    player.awaited()
    assert player.read("games") == games
    player.play(FREE, until=9)


def test_a_game_that_could_not_be_saved_is_never_reloaded_away(visit, files):
    player = installed(visit, "/#/libre", data=KEPT)
    player.awaited()
    player.page.evaluate(FILL_STORAGE)
    player.move(FREE["decisions"][5])
    player.awaited()
    hand = player.page.locator(".hand [data-card]").count()
    deploy(files)
    come_back_to(player.page)
    player.press("Reprendre la partie libre", "link")
    player.awaited()
    expect(player.page.locator(".hand [data-card]")).to_have_count(hand)
    assert player.read("games") == KEPT["games"]


def test_on_a_day_of_its_own_bots_the_first_release_is_left_at_its_table(visit, site, files):
    open_day(site)
    player = installed(visit, "/#/libre", data=KEPT)
    player.page.evaluate("async () => { window.kept = await navigator.serviceWorker.ready; }")
    deploy(files)
    come_back_to(player.page)
    player.page.wait_for_function("() => kept.waiting")
    player.play(FREE, until=9)
    assert player.page.evaluate("kept.waiting.state") == "installed"


@pytest.mark.parametrize("bots", ["classique-1", "expert-1"])
def test_a_game_of_earlier_bots_still_resumes_offline_after_the_update(visit, site, files, bots):
    record = bot_game(seed_number(1), bots)
    player = installed(visit, data={"games": [saved_game(record, 5, deals_read=0)]})
    player.press("Reprendre la partie libre", "link")
    player.awaited()
    player.page.go_back()
    deploy(files)
    come_back_to(player.page)
    expect_todays_version(player.page)
    site.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.context.set_offline(True)
    player.page.reload()
    player.press("Reprendre la partie libre", "link")
    player.play(record, until=7)


def test_todays_page_keeps_a_day_of_later_bots_and_updates_at_the_table(visit, site, files):
    site.backend.store.open_day(Day(date=date.fromisoformat(DATE), seed=SEED, bots="classique-99"))
    deploy(files)
    player = installed(visit, data=KEPT)
    release_new_version(files)

    player.press("Défi du jour")
    expect(player.page.locator("html")).to_have_attribute("data-version", "2")
    # This stand-in for a later version has no such bots either, and must not reload for ever.
    player.sees("le jeu doit se mettre à jour")
    assert player.page.url.endswith(f"#/defi/{DATE}")
    with player.page.expect_navigation():
        player.press("Mettre à jour")
    player.sees("le jeu doit se mettre à jour")
    assert [game["bots"] for game in player.read("games")] == ["classique-1", "classique-99"]
