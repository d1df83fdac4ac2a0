"""A page that is older than the day's bots."""

import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from coinche_api.stores import Day
from coinche_cli.server.site import site_folder
from tests.support.days import DATE, SEED
from tests.support.games import bot_game, seed_number
from tests.support.installed import installed, release_new_version
from tests.support.table import saved_game

KEPT = {"games": [saved_game(bot_game(seed_number(1)), 5, deals_read=0)]}


@pytest.fixture
def files(tmp_path):
    return shutil.copytree(site_folder(), tmp_path / "site")


def test_a_page_keeps_a_day_of_later_bots_and_updates_at_the_table(visit, site, files):
    site.backend.store.open_day(Day(date=date.fromisoformat(DATE), seed=SEED, bots="classique-99"))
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
