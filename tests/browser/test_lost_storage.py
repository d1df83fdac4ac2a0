"""A player outlives their browser's storage, and their erasure outlives everything."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_transfer import code_of, ranked, take
from tests.support.devices import come_back, erase, go, lose_storage, post, rows
from tests.support.games import bot_game, seed_number
from tests.support.table import Toucher, finished_game, identity

LULU = identity()
FREE = [bot_game(seed_number(number)) for number in (1, 2)]
QUEUED = {"state": "queued"}
UNFINISHED = {"status": 429, "json": {"error": {"code": "unfinished", "message": "again"}}}


def test_an_organiser_with_only_cookies_has_everything_back_until_they_erase_it(visit, site):
    player = visit("/#/club", by=Toucher)
    player.page.get_by_label("Nom du club").fill("Café du coin")
    assert player.page.context.cookies() == []
    player.page.get_by_label("Ton pseudo").fill("Zoé")
    player.press("Créer le club")
    player.sees("scanne ce code")
    who, games = player.read("player"), []
    for date in ("2026-06-15", "2026-06-16"):
        site.clock.set(f"{date}T20:00+02:00")
        day = site.get("daily")
        games.append(bot_game(day["seed"], day["bots"]))
        site.send(games[-1], "Zoé", who["key"], date=date)

    lose_storage(player, site)
    for words in ("Te revoilà, Zoé", "Série : 2 jours", "1er sur 1", "Café du coin"):
        player.sees(words)
    assert player.read("player") == who
    assert [(each["decisions"], each["sending"]["state"]) for each in player.read("results")] == [
        (game["decisions"], "ranked") for game in games
    ]
    go(player, site, f"club/{player.read('clubs')[0]['club']}/gerer")
    expect(player.control("Fermer le club")).to_be_visible()

    go(player, site, "reglages")
    player.press("Effacer mes données")
    player.sees("Tu quitteras tous tes clubs")
    player.press("Tout effacer")
    player.sees("Tout est effacé")
    assert player.page.context.cookies() == []
    assert lose_storage(player, site) == []
    expect(player.control("Défi du jour")).to_be_visible()
    assert [player.read(name) for name in ("player", "results", "clubs")] == [None] * 3


@pytest.mark.long
def test_a_device_publishes_nothing_of_a_key_that_was_erased_on_another(visit, site):
    results = [ranked(site, FREE[0], LULU), finished_game(FREE[1], sending=QUEUED)]
    post(site, "erase", player_key=LULU["key"])
    data = {"player": LULU | {"isRenaming": True}, "results": results}
    player = visit(f"/#/resultat/{FREE[1]['seed']}", data=data)
    player.sees("effacées depuis un autre appareil")
    assert (rows(site, board="free"), player.read("player")) == ({}, None)
    assert player.read("results") == [finished_game(record) for record in FREE]

    player.send("Zoé")
    player.sees("Score vérifié")
    assert player.read("player")["key"] != LULU["key"]
    assert list(rows(site, board="free").values()) == ["Zoé"]


@pytest.mark.long
def test_an_old_code_of_an_erased_key_gives_back_only_its_games(visit, site):
    data = {"player": LULU, "results": [finished_game(FREE[0], sending=QUEUED)]}
    old = visit(
        "/#/reglages", data=data, before=lambda page: page.route("**/api/*", lambda r: r.abort())
    )
    code = code_of(old)
    site.send(FREE[1], "Lulu", LULU["key"])
    post(site, "erase", player_key=LULU["key"])
    new = visit("/#/reglages")
    take(new, code)
    new.sees("a effacé ses données")
    assert (new.read("player"), new.read("results")) == (None, [finished_game(FREE[0])])
    assert rows(site, board="free") == {}


@pytest.mark.long
def test_an_erasure_goes_on_in_steps_and_one_cut_short_is_finished_later(visit, site):
    player = visit("/#/reglages", data={"player": LULU, "results": [ranked(site, FREE[0], LULU)]})

    def one_step(route):
        post(site, "erase", **route.request.post_data_json)
        route.fulfill(**UNFINISHED)

    player.page.route("**/api/erase", lambda route: route.abort())
    player.page.route("**/api/erase", one_step, times=1)
    erase(player)
    player.sees("L’effacement a commencé")
    assert player.read("player") == LULU

    player.page.unroute("**/api/erase")
    come_back(player)
    player.sees("L’effacement de tes données est terminé")
    assert (player.read("results"), player.page.context.cookies()) == (None, [])
