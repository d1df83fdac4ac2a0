import httpx
import pytest
from playwright.sync_api import expect

from tests.support.command import serve_command
from tests.support.games import bot_game, score_of_record
from tests.support.table import Toucher, Typist, Visitor

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 640}


@pytest.mark.parametrize(
    ("by", "viewport"),
    [
        pytest.param(Visitor, DESKTOP, marks=pytest.mark.long),
        (Toucher, PHONE),
        pytest.param(Typist, DESKTOP, marks=pytest.mark.long),
    ],
    ids=["mouse", "touch", "keyboard"],
)
def test_a_daily_game_is_played_sent_and_ranked_with_the_score_shown(visit, tmp_path, by, viewport):
    with serve_command(tmp_path / "data") as url:
        day = httpx.get(f"{url}/api/daily").json()
        record = bot_game(day["seed"], day["bots"])
        player = visit(url=url, by=by, viewport=viewport)
        player.press("Défi du jour")
        player.play(record)
        shown = int(player.page.locator(".final-score").inner_text())
        player.send("Mamie Jo")

        player.sees(f"Score vérifié par le serveur : {shown}.")
        expect(player.page.locator(".board [aria-current]")).to_contain_text(f"toi{shown}")
        [row] = httpx.get(f"{url}/api/leaderboard", params={"date": day["date"]}).json()["entries"]
        assert (row["pseudonym"], row["score"]) == ("Mamie Jo", shown)
        assert shown == score_of_record(record)


def test_the_expert_loads_its_weights_on_demand_and_has_its_own_board(visit, site):
    fetched = []
    player = visit(before=lambda page: page.context.on("request", lambda r: fetched.append(r.url)))
    player.press("Partie libre")
    player.awaited()
    assert not any(url.endswith(".bin") for url in fetched)

    player.page.go_back()
    player.press("Expert", "radio")
    player.press("Nouvelle partie")
    player.awaited()
    record = bot_game(player.read("games")[0]["seed"], "expert")
    player.play(record)
    player.send("Zoé")
    player.sees(f"Score vérifié par le serveur : {score_of_record(record)}.")
    assert any(url.endswith(".bin") for url in fetched)
    assert site.get("leaderboard", board="free", level="expert")["players"] == 1
    assert site.get("leaderboard", board="free")["players"] == 0
