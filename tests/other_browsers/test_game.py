"""A whole game in Firefox and in WebKit, with real pointer and key events."""

import json
import time
from contextlib import suppress
from functools import partial

import httpx

from coinche.bots import BOT_IDS
from tests.support.days import DATE, SEED, open_day
from tests.support.games import careless_game, score_of_record
from tests.support.same_games import START_REPLAYING, erratic_game, worker_path
from tests.support.table import stored
from tests.support.webdriver import WebDriverError, until

DOUBLE_CLICK_SECONDS = 0.6
# A point at which the control is on top: a card shows only a strip of itself.
AIM = """(selector, name) => {
  const control = [...document.querySelectorAll(selector)].find(
    (each) => !name || (each.ariaLabel ?? each.textContent).trim() === name,
  );
  if (!control || control.getAnimations().length) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const points = [0.5, 0.15].map((part) => [left + part * width, top + height / 3].map(Math.round));
  return points.find((point) => control.contains(document.elementFromPoint(...point))) ?? null;
}"""
# What the page wants, and how many decisions it has had.
STATE = """() => {
  if (document.querySelector(".final-score")) return ["score", 0];
  const awaits = document.querySelector(".table")?.dataset.awaits;
  return awaits && [awaits, JSON.parse(localStorage["coinche.games"]).value[0].decisions.length];
}"""


def press(session, selector, name=None):
    session.click(*until(lambda: session.run(AIM, selector, name), name or selector))


def text_of(session, selector):
    script = "(selector) => document.querySelector(selector)?.textContent"
    return until(lambda: session.run(script, selector), selector)


def play(session, record):
    while (state := until(lambda: session.run(STATE), "the player's turn"))[0] != "score":
        until(partial(answer, session, record, state), f"the page to go on from {state}")


def answer(session, record, state):
    """Presses what the state calls for. True once the page has left that state."""
    if session.run(STATE) != state:
        return True
    awaited, made = state
    if awaited == "reading":
        target = [".deal-result .primary"]
    elif (move := record["decisions"][made]) == "pass":
        target = ["button", "Passer"]
    else:
        target = [f'.hand [data-card="{move}"]']
    if point := session.run(AIM, *target):
        session.click(*point)
        if session.run(STATE) == state:
            # It was taken for half of a double click. So would every retry be, without a rest.
            time.sleep(DOUBLE_CLICK_SECONDS)
    return session.run(STATE) != state


def test_a_game_is_played_sent_and_reviewed(session, site):
    open_day(site)
    record = careless_game(SEED)
    session.goto(f"{site.url}/regles.html")
    session.run(
        "(items) => void Object.assign(localStorage, items)", stored(settings={"speed": "instant"})
    )
    session.goto(site.url)

    press(session, "button", "Défi du jour")
    play(session, record)
    assert text_of(session, ".final-score") == str(score_of_record(record))
    text_of(session, ".curve svg")

    press(session, 'input[name="pseudonym"]')
    session.type("lulu")
    press(session, "button", "Envoyer mon score")
    assert "lulu" in text_of(session, ".board [aria-current]")
    [row] = site.get("leaderboard", date=DATE)["entries"]
    assert (row["pseudonym"], row["score"]) == ("lulu", score_of_record(record))

    press(session, "a", "Revoir avec le coach")
    assert "choix" in text_of(session, '[data-coach="done"] [role="status"]')
    press(session, "button", "Revoir depuis le début")
    assert "Donne 1" in text_of(session, ".walkthrough h1")


def test_the_browser_reaches_no_host_but_this_machines_address(session, site):
    session.goto(f"{site.url}/regles.html")
    assert "Coinche" in session.run("() => document.title")
    # Left to themselves, browsers send this name to this machine too.
    with suppress(WebDriverError):
        session.goto(f"http://localhost:{httpx.URL(site.url).port}/regles.html")
    assert "Coinche" not in session.run("() => document.title")


def test_the_browser_and_cpython_give_the_same_moves_and_scores(session, site):
    games = [erratic_game(number, BOT_IDS[number % len(BOT_IDS)]) for number in range(200)]
    session.goto(f"{site.url}/regles.html")
    session.run(START_REPLAYING, worker_path(), [record for record, _ in games])
    found = until(lambda: session.run("() => window.replayed"), "the replays")
    assert json.loads(found) == [expected for _, expected in games]
