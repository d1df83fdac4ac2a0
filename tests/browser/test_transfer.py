"""A transfer code: how it leaves a device, and what it does to one that has played."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import bot_game, careless_game, score_of_record, seed_number
from tests.support.screens import check
from tests.support.table import Toucher, finished_game, identity, saved_game

pytestmark = pytest.mark.long

SETTINGS = "/#/reglages"
HERE, THERE = identity("cd" * 16, "Ici"), identity()
FREE = [bot_game(seed_number(number)) for number in (1, 2)]
CLIPBOARD = ["clipboard-read", "clipboard-write"]

# WebKit's rule: the clipboard is open only while the tap is being handled.
ONLY_DURING_A_TAP = """for (const name of ['write', 'writeText']) {
    const write = navigator.clipboard[name].bind(navigator.clipboard);
    navigator.clipboard[name] = (what) => window.event?.type === 'click'
        ? write(what) : Promise.reject(new DOMException('no gesture', 'NotAllowedError'));
}"""
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = await files[0].text(); };"""


def device(visit, script="", **data):
    return visit(
        SETTINGS,
        by=Toucher,
        data=data,
        permissions=CLIPBOARD,
        before=lambda page: page.add_init_script(script),
    )


def code_of(player):
    player.press("Créer mon code")
    return player.page.get_by_label("Ton code").input_value()


def take(player, code):
    player.page.get_by_label("Code d’un autre appareil").fill(code)
    player.press("Reprendre mes données")


def take_as_own(player, code):
    take(player, code)
    player.press("Oui, tout réunir")


def ranked(site, record, who, date=None):
    receipt = site.send(record, who["pseudonym"], who["key"], **({"date": date} if date else {}))
    del receipt["totals"]
    return finished_game(record, date, receipt | {"state": "ranked", "at": "2026-06-15T08:00:00Z"})


def test_a_code_is_copied_within_the_tap(visit):
    player = device(visit, ONLY_DURING_A_TAP, player=THERE)
    code = code_of(player)
    player.sees("Code copié")
    assert player.page.evaluate("navigator.clipboard.readText()") == code


def test_a_code_travels_as_a_file_or_by_the_share_sheet(visit):
    old = device(visit, SHARE_SHEET, player=THERE, results=[finished_game(FREE[0])])
    code = code_of(old)
    old.press("Partager")
    old.page.wait_for_function("code => window.shared === code", arg=code)
    with old.page.expect_download() as download:
        old.press("Enregistrer le fichier")
    old.sees("certains navigateurs")
    assert download.value.suggested_filename == "coinche-2026-06-15.txt"
    check(old.page)

    new = device(visit)
    photo = {"name": "photo.txt", "mimeType": "text/plain", "buffer": bytes(range(256))}
    for file, words in [(photo, "pas un code"), (download.value.path(), "C’est fait")]:
        with new.page.expect_file_chooser() as chooser:
            new.press("Ouvrir un fichier")
        chooser.value.set_files(file)
        new.sees(words)
    assert (new.read("player"), new.read("results")) == (THERE, old.read("results"))
    expect(new.page.get_by_label("Ton pseudo")).to_have_value("Lulu")


def test_the_scores_sent_before_a_code_stay_the_players(visit, site):
    day = site.get("daily")
    low, high = sorted(FREE, key=score_of_record)
    daily = ranked(site, bot_game(day["seed"], day["bots"]), HERE, day["date"])
    results = [daily, ranked(site, low, HERE), finished_game(high)]
    player = device(visit, player=HERE, results=results)
    take_as_own(player, code_of(device(visit, player=THERE)))
    player.sees("C’est fait")

    player.page.goto(f"{site.url}/#/classement")
    expect(player.page.locator(".board [aria-current]")).to_contain_text(str(daily["score"]))
    player.page.goto(f"{site.url}/#/resultat/{high['seed']}")
    player.press("Envoyer mon score")
    player.sees("Score vérifié")
    [row] = site.get("leaderboard", board="free")["entries"]
    assert row["score"] == score_of_record(high)
    player.page.goto(f"{site.url}/#/tournoi/{day['seed']}")
    player.sees("Tu es 1er sur 1")


@pytest.mark.parametrize("side", ["Celle d’ici", "Celle du code"])
def test_where_one_of_two_games_must_go_the_player_chooses(visit, site, side):
    day = site.get("daily")
    mistake = {"decision": 3, "cost": 40, "dueOn": "2026-06-16", "lastTry": None}

    def holding(who, play, free, decision):
        return {
            "player": who,
            "results": [ranked(site, play(day["seed"], bots=day["bots"]), who, day["date"])],
            "games": [saved_game(free, 3, deals_read=0)],
            "exercises": [{"seed": day["seed"], "mistakes": [mistake | {"decision": decision}]}],
        }

    here = holding(HERE, careless_game, FREE[0], 3)
    site.clock.set("2026-06-15T18:00+02:00")
    there = holding(THERE, bot_game, FREE[1], 5)
    player, code = device(visit, **here), code_of(device(visit, **there))
    take_as_own(player, code)
    player.press("Annuler")
    assert {name: player.read(name) for name in here} == here

    take_as_own(player, code)
    options = player.control(re.compile(side), "radio")
    expect(options).to_have_count(2)
    for option in options.all():
        option.tap()
    player.press("Garder mon choix")
    player.sees("C’est fait")
    chosen = here if side == "Celle d’ici" else there
    for name in ("games", "exercises"):
        assert player.read(name) == chosen[name]
    # Whichever game stays in the history, the earlier one stands on the board.
    outranked = {"sending": {"state": "refused", "code": "already_played"}}
    assert player.read("results") == [chosen["results"][0] | ({} if chosen is here else outranked)]
    player.page.goto(f"{site.url}/#/classement")
    own = player.page.locator(".board [aria-current]")
    expect(own).to_contain_text(str(here["results"][0]["score"]))


def test_the_same_game_played_further_needs_no_question(visit):
    practice = {"mode": {"kind": "practice", "isAided": False}}
    here = [saved_game(FREE[0], 3), saved_game(FREE[1], 2) | practice]
    further = saved_game(FREE[1], 9) | practice
    player = device(visit, player=HERE, games=here)
    there = device(visit, player=THERE, results=[finished_game(FREE[0])], games=[further])
    take_as_own(player, code_of(there))
    player.sees("C’est fait")
    assert (player.read("results"), player.read("games")) == (there.read("results"), [further])


def test_the_browser_is_asked_to_keep_the_data(visit):
    record = FREE[0]
    spy = "navigator.storage.persist = async () => (window.asked = true)"
    data = {"games": [saved_game(record, len(record["decisions"]) - 1)]}
    player = visit("/#/libre", data=data, before=lambda page: page.add_init_script(spy))
    player.page.wait_for_function("() => window.asked")
    player.page.goto(player.page.url.replace("libre", "parties"))
    player.press("ton code de transfert", "link")
    player.sees("ce que le serveur n’a jamais eu")
