"""The built analysis worker, in a browser, against CPython."""

import pytest

from coinche.bots import BOT_IDS
from coinche.game import final_score
from coinche.record import record_to_json
from coinche.replay import simulate
from coinche_api.bots import load_bot
from coinche_cli.server.site import site_folder
from harness.players import record_of, seed_of
from tests.coach import study
from tests.support.games import bot_game, careless_game, replayed, seed_number

pytestmark = pytest.mark.long

START_WORKER = """(url) => {
    const worker = new Worker(url, { type: "module" });
    window.ask = (task) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage({ id: 0, task });
    });
}"""
GAME = careless_game(seed_number(3))


@pytest.fixture
def page(visit):
    [worker] = (site_folder() / "assets").glob("analyst-*.js")
    page = visit("/faq.html").page
    page.evaluate(START_WORKER, f"/assets/{worker.name}")
    return page


def ask(page, kind, record, **more):
    return page.evaluate("task => ask(task)", {"kind": kind, "record": record, **more})


def test_the_browser_and_cpython_give_the_same_verdicts(page):
    games = [careless_game(seed_number(number)) for number in range(2)]
    games += [careless_game(seed_number(7), bots="classique")]
    games += [
        record_to_json(simulate(seed_number(6), bots=bots, player="classique-1", load_bot=load_bot))
        for bots in ("expert-1", "expert")
    ]
    marked = 0
    for game in games:
        reply, expected = ask(page, "judge", game), study.judged(game)
        assert reply["result"] == expected
        expected = expected["judgements"]
        marked += sum(bool(each["reason"]) for each in expected)
    assert marked > 25


@pytest.mark.parametrize("bots", ["classique-1", "expert-2"])
def test_the_browser_and_cpython_give_the_same_reasons_and_stories(page, bots):
    game = record_to_json(record_of(seed_of("test", 1), "careless", bots))
    for mark in study.marks(game)[:5]:
        before, at = study.until(game, mark["decision"]), {k: mark[k] for k in ("played", "better")}
        assert ask(page, "explain", before, **at)["result"] == mark["reason"]
    at = {"decision": mark["decision"], "move": mark["better"]}
    assert ask(page, "otherLine", game, **at)["result"] == study.other_line(game, **at)
    stories = [study.hindsight(game, deal) for deal in range(len(study.retrace(game)["deals"]))]
    assert any(stories)
    assert [ask(page, "hindsight", game, deal=n)["result"] for n in range(len(stories))] == stories


def test_the_browser_and_cpython_retrace_hint_and_assess_alike(page):
    assert ask(page, "retrace", GAME)["result"] == study.retrace(GAME)
    for count, move in list(enumerate(GAME["decisions"]))[:12]:
        record = study.until(GAME, count)
        assert ask(page, "hint", record)["result"] == study.hint(record)
        assert ask(page, "assess", record, move=move)["result"] == study.assess(record, move)


@pytest.mark.parametrize("player", BOT_IDS)
def test_the_bot_in_the_players_seat_is_the_one_that_bids_as_the_table_does(page, player):
    level, number = player.split("-")
    record = record_to_json(
        simulate(GAME["seed"], bots=f"classique-{number}", player=player, load_bot=load_bot)
    )
    played = ask(page, "standIn", study.until(record, 0), level=level)["result"]
    assert played["decisions"] == record["decisions"]
    assert played["score"] == final_score(replayed(record))
    assert ask(page, "outcome", study.until(GAME, 0))["result"]["sheet"] == []


def test_a_refused_course_leaves_the_worker_sound(page):
    broken = GAME | {"decisions": [*GAME["decisions"][:20], "surcoinche"]}
    assert ask(page, "outcome", study.until(GAME, 10))["result"]["score"] is None
    reply = ask(page, "outcome", broken)
    assert reply["failure"] == "refused"
    assert ask(page, "outcome", GAME)["result"]["score"] == final_score(replayed(GAME))


def test_without_the_weights_only_the_verdicts_wait(page):
    page.context.route("**/*.bin", lambda route: route.fulfill(body="<html>A captive portal"))
    opening = study.until(bot_game(seed_number(1)), 3)
    assert ask(page, "retrace", GAME)["result"] == study.retrace(GAME)
    assert ask(page, "hint", opening)["result"] == study.hint(opening, has_weights=False)
    reply = ask(page, "judge", GAME)
    assert reply["failure"] == "broken"
    page.context.unroute("**/*.bin")
    assert ask(page, "judge", GAME)["result"] == study.judged(GAME)
