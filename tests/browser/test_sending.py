"""A score that does not reach the board at the first try."""

import pytest
from playwright.sync_api import expect

from tests.support.games import bot_game, careless_game, seed_number
from tests.support.table import finished_game, identity

RECORD = bot_game(seed_number(1))


@pytest.fixture
def player(visit):
    return visit(f"/#/resultat/{RECORD['seed']}", data={"results": [finished_game(RECORD)]})


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "injoignable"),
        ({"status": 200, "body": "<h1>Wi-Fi de l'hôtel</h1>"}, "injoignable"),
        ({"status": 503, "json": {"message": "Service Unavailable"}}, "injoignable"),
        ({"status": 429, "json": {}, "headers": {"Retry-After": "600"}}, "trop de scores"),
    ],
    ids=["no network", "captive portal", "503", "429"],
)
def test_the_game_is_kept_and_can_be_sent_again(player, site, answer, words):
    page = player.page
    page.route("**/api/scores", lambda route: route.fulfill(**answer) if answer else route.abort())
    player.send("Zoé")
    player.sees(words)
    page.reload()
    player.sees("Ta partie est gardée")
    page.unroute("**/api/scores")
    if words != "injoignable":  # Otherwise the page tries again by itself, within seconds.
        player.press("Réessayer maintenant")
    player.sees("Score vérifié")
    assert site.get("leaderboard", board="free")["players"] == 1


def test_a_refused_pseudonym_can_be_changed_and_the_next_is_remembered(visit):
    other = bot_game(seed_number(2))
    results = [finished_game(RECORD), finished_game(other)]
    player = visit(f"/#/resultat/{RECORD['seed']}", data={"results": results})
    assert player.read("player") is None
    player.send("Z")
    player.sees("2 à 20 caractères")
    player.send("Zoé")
    player.sees("Score vérifié")
    player.page.goto(player.page.url.replace(RECORD["seed"], other["seed"]))
    expect(player.page.get_by_label("Ton pseudo")).to_have_value("Zoé")


def test_a_second_daily_game_is_refused_in_plain_words(visit, site):
    day = site.get("daily")
    site.send(careless_game(day["seed"]), "Lulu", identity()["key"], date=day["date"])
    data = {"results": [finished_game(bot_game(day["seed"]), day["date"])], "player": identity()}
    player = visit(f"/#/resultat/{day['seed']}", data=data)
    player.press("Envoyer mon score")
    player.sees("seule la première compte")


def test_a_pseudonym_that_looks_like_html_stays_text_everywhere(player):
    name = "<img src=x onerror=1"
    player.send(name)
    expect(player.page.locator(".board bdi")).to_have_text(name)
    player.press("Accueil", "link")
    player.press("Classement", "link")
    player.press("Parties libres", "radio")
    expect(player.page.locator(".board bdi")).to_have_text(name)
    expect(player.page.locator("img")).to_have_count(0)


def test_an_engine_that_fails_to_load_is_tried_again(visit):
    player = visit(before=lambda page: page.context.route("**/worker-*.js", lambda r: r.abort()))
    player.press("Partie libre")
    player.sees("ta partie est gardée")
    player.page.context.unroute("**/worker-*.js")
    player.press("Réessayer")
    assert player.awaited() == "decision"
