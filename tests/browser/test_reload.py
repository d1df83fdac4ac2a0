import pytest

from tests.support.games import bot_game, score_of_record, seed_number
from tests.support.moments import moment
from tests.support.table import finished_game, saved_game


@pytest.mark.parametrize("name", ["auction", "mid-trick", "belote", "result"])
def test_a_reload_resumes_at_the_same_move(visit, name):
    record, saved, _ = moment(name)
    count = len(saved["decisions"])
    earlier = saved | {"decisions": saved["decisions"][:-1], "dealsRead": 0}
    settings = {"speed": "instant", "autoPlay": False, "runningCount": True}
    player = visit("/#/libre", data={"games": [earlier], "settings": settings})
    player.play(record, until=count)
    if name != "result" and player.awaited() == "reading":
        player.press("Donne suivante")
        player.awaited()
    before = player.page.get_by_role("main").aria_snapshot()

    player.page.reload()
    player.awaited()
    assert player.page.get_by_role("main").aria_snapshot() == before
    player.play(record, until=count + 2)


def test_a_reload_on_the_last_deals_result_keeps_the_game_once(visit):
    record = bot_game(seed_number(1))
    almost = saved_game(record, len(record["decisions"]) - 1, deals_read=0)
    player = visit("/#/libre", data={"games": [almost]})
    player.sees("Voir le résultat")
    player.page.reload()
    player.press("Voir le résultat")
    player.sees("Ton score")
    assert [result["score"] for result in player.read("results")] == [score_of_record(record)]
    assert player.read("games") == []


def test_a_reload_during_a_submit_ends_with_one_entry(visit, site):
    record = bot_game(seed_number(1))
    player = visit(f"/#/resultat/{record['seed']}", data={"results": [finished_game(record)]})
    answers = []
    # The server stores the score, and its answer never arrives.
    player.page.route("**/api/scores", lambda route: answers.append(route.fetch()), times=1)
    player.send("Zoé")
    while not answers:
        player.page.wait_for_timeout(20)
    player.page.reload()
    player.sees("Score vérifié")
    assert answers[0].status == 201
    assert site.get("leaderboard", board="free")["players"] == 1
