"""A browser that holds the released site, and its storage, meets today's."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from coinche_cli.server import headers
from coinche_cli.server.site import site_folder
from harness.released import released_tree
from tests.browser.conftest import site, visit
from tests.support.games import bot_game, seed_number
from tests.support.installed import installed
from tests.support.table import finished_game, identity, saved_game

__all__ = ["site", "visit"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    """The released site, under its own headers: today's allow no wasm."""
    released = released_tree() / "cli/coinche_cli/server/security_headers.json"
    monkeypatch.setattr(headers, "SECURITY_HEADERS", json.loads(released.read_text()))
    return shutil.copytree(released_tree() / "frontend/dist", tmp_path / "site")


@pytest.mark.parametrize("bots", ["classique-1", "classique-2", "expert-1", "expert-2"])
def test_nothing_is_lost_and_the_game_resumes_offline_at_its_move(
    visit, site, files, monkeypatch, bots
):
    record, results = bot_game(seed_number(1), bots), [finished_game(bot_game(seed_number(2)))]
    data = {
        "player": identity(),
        "results": results,
        "games": [saved_game(record, 3, deals_read=0)],
    }
    player = installed(visit, data=data)
    page = player.page
    player.press("Reprendre la partie libre", "link")
    player.play(record, until=5)
    games = player.read("games")
    page.go_back()

    monkeypatch.undo()
    # Earlier files stay, as they do in the bucket.
    shutil.copytree(site_folder(), files, dirs_exist_ok=True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    [script] = (site_folder() / "assets").glob("index-*.js")
    expect(page.locator(f'script[src$="{script.name}"]')).to_have_count(1)
    site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.reload()

    kept = [player.read(name) for name in ("player", "results", "games")]
    assert kept == [identity(), results, games]
    player.press("Reprendre la partie libre", "link")
    player.play(record, until=9)
