"""Each screen that asks the API, under each way of getting no answer. The page's clock is held."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.faults import PORTAL, hold_clock
from tests.support.games import bot_game, seed_number
from tests.support.table import finished_game, identity

RECORD = bot_game(seed_number(1))
RESULT = f"/#/resultat/{RECORD['seed']}"
PATIENCE_MS = 15_000


def answer(status, **more):
    return lambda route: route.fulfill(status=status, **more)


def lose_the_answer(route):
    route.fetch()
    route.abort()


def hang(route):
    pass


UNAVAILABLE = {"error": {"code": "unavailable", "message": "try again"}}
# No two in a row are worded alike, so that each sentence seen is a new one.
FAULTS = [
    (lambda route: route.abort(), "injoignable"),
    (hang, "trop de temps"),
    (answer(429, json={"message": "Too Many Requests"}), "trop de demandes"),
    (answer(503, json=UNAVAILABLE), "en panne"),
    (answer(429, json={}, headers={"Retry-After": "600"}), "trop de demandes"),
    (answer(**PORTAL), "Wi-Fi"),
    (answer(502, body="<h1>Bad Gateway</h1>"), "en panne"),
    (answer(**PORTAL | {"status": 511}), "Wi-Fi"),
    (lose_the_answer, "injoignable"),
]

# Notes when each request leaves, by the page's clock, and whether any is still out.
WATCH = """{
    const send = fetch;
    Object.assign(window, { sent: [], out: 0 });
    window.fetch = async (url, options) => {
        sent.push([url, performance.now()]);
        out++;
        try {
            const response = await send(url, options);
            await response.clone().text();
            return response;
        } finally { out--; }
    };
}"""


def meet_every_fault(player, pattern, ask, faults=FAULTS):
    """The network is sound again afterwards."""
    page = player.page
    for fault, words in faults:
        page.route(pattern, fault)
        with page.expect_request(pattern):
            ask()
        if fault is hang:
            page.clock.fast_forward(PATIENCE_MS)
        player.sees(words)
    page.unroute(pattern)


def failing(pattern, fault):
    def before(page):
        hold_clock(page)
        page.add_init_script(WATCH)
        page.route(pattern, fault)

    return before


def times_of(page, route):
    page.wait_for_function("() => out === 0")
    return [time / 1000 for url, time in page.evaluate("sent") if url == f"/api/{route}"]


def waits_over(page, route, steps):
    """The seconds between the tries that the page makes by itself, as its clock takes the steps."""
    for seconds in steps:
        times_of(page, route)
        page.clock.fast_forward(seconds * 1000)
    return [later - earlier for earlier, later in pairwise(times_of(page, route))]


def test_the_home_page_names_the_fault_and_the_challenge_begins_once_it_ends(visit):
    player = visit(before=failing("**/api/daily", answer(503)))
    player.sees("en panne")
    meet_every_fault(player, "**/api/daily", lambda: player.press("Défi du jour"))
    player.page.clock.resume()
    player.press("Défi du jour")
    assert player.awaited() == "decision"


def test_a_score_outlasts_every_fault_and_ranks_once(visit, site):
    data = {"results": [finished_game(RECORD)], "player": identity()}
    player = visit(RESULT, data=data, before=hold_clock)
    again = re.compile("Envoyer mon score|Réessayer maintenant")
    meet_every_fault(player, "**/api/scores", lambda: player.press(again))
    player.sees("Ta partie est gardée")
    assert site.get("leaderboard", board="free")["players"] == 1
    player.page.reload()
    player.sees("Score vérifié")
    assert site.get("leaderboard", board="free")["players"] == 1


def test_a_board_names_the_fault_and_loads_once_it_ends(visit, site):
    site.send(RECORD, "Lulu", "ab" * 16)
    pattern = "**/api/leaderboard?*"
    player = visit(
        "/#/classement",
        before=lambda page: (page.clock.install(), page.route(pattern, answer(503))),
    )
    player.press("Parties libres", "radio")
    player.sees("en panne")
    meet_every_fault(player, pattern, lambda: player.press("Réessayer"))
    player.press("Réessayer")
    player.sees("Lulu")


def test_a_failed_erasure_keeps_the_key_so_that_it_can_be_finished(visit, site):
    def erase():
        player.press("Effacer mes données")
        player.press("Tout effacer")

    site.send(RECORD, "Lulu", identity()["key"])
    player = visit("/#/reglages", data={"player": identity()}, before=hold_clock)
    meet_every_fault(player, "**/api/erase", erase, FAULTS[:-1])
    assert player.read("player") == identity()
    player.page.route("**/api/erase", lose_the_answer, times=1)
    erase()
    player.sees("L’effacement de tes données est terminé")
    assert site.get("leaderboard", board="free")["players"] == 0


def test_a_slow_score_is_waited_for_and_cannot_outlive_an_erasure(visit, site):
    held = []
    data = {"results": [finished_game(RECORD)], "player": identity()}
    player = visit(RESULT, data=data, before=failing("**/api/scores", lambda r: held.append(r)))
    player.press("Envoyer mon score")
    player.page.clock.fast_forward(PATIENCE_MS - 1000)
    player.sees("Le serveur rejoue ta partie")

    player.page.goto(f"{site.url}/#/reglages")
    player.press("Effacer mes données")
    player.press("Tout effacer")
    player.sees("Effacement en cours")
    assert "/api/erase" not in dict(player.page.evaluate("sent"))
    [score] = held
    score.continue_()
    player.sees("Tout est effacé")
    assert site.get("leaderboard", board="free")["players"] == 0
    assert player.page.evaluate("localStorage.length") == 0


@pytest.fixture
def queued():
    return {"results": [finished_game(RECORD, sending={"state": "queued"})], "player": identity()}


# The page asks for news of its player before it sends a score.
BUSY = pytest.mark.parametrize(
    ("pattern", "route"), [("**/api/*", "player"), (re.compile("/api/(scores|daily)"), "scores")]
)


@BUSY
def test_retries_come_further_and_further_apart(visit, queued, pattern, route):
    page = visit(data=queued, before=failing(pattern, answer(429))).page
    steps = [1] * 4 + [4] * 12
    for waits in waits_over(page, route, steps), waits_over(page, "daily", []):
        assert len(waits) >= 3
        assert all(wait >= 2**tries for tries, wait in enumerate(waits, start=1))


@BUSY
@pytest.mark.parametrize("asked", ["100", "9" * 12])
def test_retry_after_holds_even_when_the_network_returns(visit, queued, asked, pattern, route):
    busy = answer(429, headers={"Retry-After": asked})
    page = visit(data=queued, before=failing(pattern, busy)).page
    seconds = min(int(asked), 3600)
    waits_over(page, route, [seconds - 1])
    page.evaluate("dispatchEvent(new Event('online'))")
    assert (waits_over(page, route, []), waits_over(page, "daily", [])) == ([], [])
    waits_over(page, route, [5])
    page.wait_for_function("path => sent.filter(([url]) => url === path)[1]", arg=f"/api/{route}")
    assert waits_over(page, route, []) == waits_over(page, "daily", []) == [seconds + 4]


def test_a_cache_that_still_serves_yesterday_is_not_asked_every_second(visit, site):
    stale = answer(200, json=site.get("daily"), headers={"Cache-Control": "max-age=5", "Age": "9"})
    page = visit(before=failing("**/api/daily", stale)).page
    waits = waits_over(page, "daily", [4] * 10)
    assert len(waits) >= 3
    assert waits[2] >= 8


def test_a_game_that_cannot_rank_is_never_sent(visit, site):
    modes = [{"kind": "practice", "isAided": True}, {"kind": "past", "date": "2026-06-01"}, None]
    results = [
        finished_game(bot_game(seed_number(number)), sending={"state": "queued"})
        | ({"mode": mode} if mode else {})
        for number, mode in enumerate(reversed(modes), start=1)
    ]
    data = {"results": results, "player": identity()}
    player = visit(RESULT, data=data, before=lambda page: page.add_init_script(WATCH))
    expect(player.page.locator(".verdict")).to_contain_text("Score vérifié")
    assert len(times_of(player.page, "scores")) == 1
    assert [each["sending"]["state"] for each in player.read("results")[1:]] == ["unsent"] * 2
