"""A game in progress is offered again, and is never replaced unasked."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import bot_game, replayed, seed_number
from tests.support.moments import moment
from tests.support.screens import check
from tests.support.table import Toucher, finished_game, saved_game

RECORD = bot_game(seed_number(1))
PRACTICE = {"kind": "practice", "isAided": False}
RETRY = {"kind": "retry", "from": 1, "deal": 0, "margin": 0, "score": 900, "back": "#/parties"}
MODES = {
    "entrainement": PRACTICE,
    "duel": {"kind": "duel", "name": "Jean-Noël", "decisions": RECORD["decisions"]},
    "ancien-defi": {"kind": "past", "date": "2026-06-02"},
    "reprise": RETRY,
    "premiere-donne": {"kind": "lesson", "knowsBelote": True},
}


def begun(mode, count=1):
    return saved_game(RECORD, count, deals_read=0) | {"mode": mode}


@pytest.fixture
def learner(visit):
    """One move into the guided deal."""
    player = visit("/#/apprendre", by=Toucher)
    player.press("Oui", "radio")
    player.press("Jouer la donne guidée")
    player.awaited()
    player.call("100H")
    player.awaited()
    return player


def test_the_home_page_offers_every_game_in_progress_and_drops_one_if_asked(visit):
    player = visit(by=Toucher, data={"games": [begun(mode) for mode in MODES.values()]})
    for path in MODES:
        expect(player.page.locator(f'a[href="#/{path}"]')).to_contain_text("Reprendre")
    check(player.page)
    player.press(re.compile("Abandonner.*Duel avec Jean-Noël"))
    assert len(player.read("games")) == len(MODES)
    player.press("Abandonner")
    expect(player.page.locator('a[href="#/duel"]')).to_have_count(0)
    assert len(player.read("games")) == len(MODES) - 1


def test_the_guided_deal_resumes_where_it_was_left(learner):
    words = learner.page.locator(".advice").inner_text()
    learner.page.go_back()
    learner.press("Reprendre la donne guidée", "link")
    expect(learner.page.locator(".advice")).to_have_text(words)
    assert learner.read("games")[0]["decisions"] == ["100H"]


def test_the_guide_asks_before_quitting_and_keeps_the_deal_unless_told(learner):
    learner.press("Quitter la donne guidée")
    learner.press("Annuler")
    learner.press("Quitter la donne guidée")
    learner.press("La garder pour plus tard")
    learner.press("Reprendre la donne guidée", "link")
    learner.press("Quitter la donne guidée")
    learner.press("Abandonner")
    learner.sees("Ta première donne")
    assert learner.read("games") == []


def test_a_practice_game_is_kept_from_its_first_move(visit):
    game = begun(PRACTICE, 0)
    player = visit("/#/apprendre", by=Toucher, data={"games": [game]})
    player.press("Nouvel entraînement")
    player.press("Annuler")
    player.press("Reprendre l’entraînement", "link")
    player.awaited()
    assert player.read("games") == [game]


def test_a_second_replay_asks_before_it_replaces_the_first(visit):
    first = begun(RETRY, 3)
    data = {"results": [finished_game(RECORD)], "games": [first]}
    player = visit(f"/#/revue/{RECORD['seed']}/1", by=Toucher, data=data)
    replay = player.control("Rejouer d’ici")
    player.page.locator(".jumps").wait_for()
    for _ in range(4):
        if not (replay.is_visible() and replay.is_enabled()):
            player.page.keyboard.press("ArrowRight")
    replay.tap()
    player.press("Annuler")
    assert player.read("games") == [first]
    replay.tap()
    player.press("Abandonner")
    player.awaited()
    assert player.read("games")[0]["mode"]["back"].startswith("#/revue/")


def test_a_new_game_at_a_practice_table_is_a_practice_game_with_no_aid_on(visit):
    free, practice = begun(PRACTICE), moment("mid-trick")[1] | {"mode": PRACTICE}
    del free["mode"]
    player = visit("/#/entrainement", by=Toucher, data={"games": [free, practice]})
    player.press(re.compile("Atouts dehors"))
    player.press("Menu")
    player.press("Nouvelle partie")
    player.sees("d’entraînement en cours")
    player.press("Abandonner")
    kept, new = player.read("games")
    assert (kept, new["mode"], new["decisions"]) == (free, PRACTICE, [])

    # The same table, moved on to the play of another game.
    record = bot_game(seed_number(7))
    first_card = next(at for at, move in enumerate(record["decisions"]) if len(move) == 2)
    other = saved_game(record, first_card) | {"mode": PRACTICE}
    player.page.evaluate(
        """value => {
            localStorage['coinche.games'] = JSON.stringify({ format: 1, value });
            dispatchEvent(new Event('storage'));
        }""",
        [other],
    )
    expect(player.control(re.compile("Atouts dehors"))).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(("mode", "path"), [(PRACTICE, "entrainement"), (MODES["duel"], "libre")])
def test_a_new_game_from_a_result_is_practice_only_after_practice(visit, mode, path):
    data = {"results": [finished_game(RECORD) | {"mode": mode}]}
    player = visit(f"/#/resultat/{RECORD['seed']}", by=Toucher, data=data)
    player.press("Nouvelle partie")
    expect(player.page).to_have_url(re.compile(f"#/{path}$"))


@pytest.mark.parametrize("mode", [None, pytest.param(PRACTICE, marks=pytest.mark.long)])
def test_a_game_left_during_its_last_trick_stays_on_the_home_page(visit, mode):
    saved = saved_game(RECORD, -1, deals_read=len(replayed(RECORD).past) - 1)
    data = {"games": [saved | ({"mode": mode} if mode else {})], "settings": {"autoPlay": False}}
    player = visit("/#/entrainement" if mode else "/#/libre", data=data)
    player.awaited()
    player.move(RECORD["decisions"][-1])
    player.page.wait_for_function("() => localStorage['coinche.results']")
    player.press("Menu")
    player.press(re.compile("^Accueil"), "link")
    player.sees("score pas encore envoyé")
    check(player.page)
    player.press(re.compile("Voir la fin"), "link")
    player.press("Voir le résultat")
    player.send("Lulu")
    player.sees("Score vérifié")
    assert player.read("games") == []
