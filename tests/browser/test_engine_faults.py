"""An engine that does not load, and a saved game that it cannot play."""

import pytest
from playwright.sync_api import expect

from tests.support.faults import PORTAL, hold_clock
from tests.support.games import seed_number

GAME = {"seed": seed_number(1), "bots": "expert", "decisions": [], "day": None, "dealsRead": 0}


@pytest.mark.parametrize(
    "file", ["engine-*.js", "second-*.js", "expert-*.js", "*.bin", "network-*.js"]
)
def test_a_file_of_the_engine_that_is_missing_or_a_portals_is_fetched_again(visit, file):
    def before(page):
        page.context.route(f"**/{file}", lambda route: route.abort())

    player = visit("/#/libre", data={"games": [GAME]}, before=before)
    context = player.page.context
    player.sees("ta partie est gardée")

    context.route(f"**/{file}", lambda route: route.fulfill(**PORTAL))
    with player.page.expect_navigation():
        player.press("Réessayer")
    player.sees("ta partie est gardée")
    assert player.read("games") == [GAME]

    context.unroute(f"**/{file}")
    player.press("Réessayer")
    assert player.awaited() == "decision"


def test_an_expert_that_cannot_load_says_that_classique_would(visit):
    def before(page):
        page.context.route("**/*.bin", lambda route: route.abort())

    data = {"games": [GAME], "settings": {"level": "expert"}}
    player = visit("/#/libre", data=data, before=before)
    player.sees("Le niveau Classique, lui, se joue sans réseau")
    player.press("Choisir Classique", "link")
    expect(player.control("Classique", "radio")).to_be_checked()
    assert player.read("games") == [GAME]


def test_a_download_that_hangs_is_mentioned_then_given_up(visit):
    def before(page):
        hold_clock(page)
        page.context.route("**/engine-*.js", lambda route: None)

    player = visit("/#/libre", data={"games": [GAME]}, before=before)
    page = player.page
    player.sees("On bat les cartes")
    page.clock.fast_forward(10_000)
    player.sees("met du temps à se charger")
    page.clock.fast_forward(80_000)
    expect(player.control("Réessayer")).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)
    assert player.read("games") == [GAME]


@pytest.mark.parametrize("text", ["", "constructor", "pass\0", "🂡", "x" * 100_000], ids=range(5))
def test_nonsense_in_a_saved_game_is_refused(visit, text):
    for game in GAME | {"bots": text}, GAME | {"bots": "classique", "decisions": [text]}:
        visit("/#/libre", data={"games": [game]}).sees("Cette partie est abîmée")
