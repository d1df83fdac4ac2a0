"""A pseudonym that the server refuses or hides, and one that replaces another."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from coinche_api.moderation.rules import change_rules
from tests.support.devices import go, rows
from tests.support.games import bot_game, seed_number
from tests.support.table import finished_game, identity

pytestmark = pytest.mark.long

LULU = identity()
FREE = [bot_game(seed_number(number)) for number in (1, 2, 3)]
REFUSED, HIDDEN = "Z\u200bé", "Tricheur"


@pytest.fixture(autouse=True)
def _listed_word(site):
    change_rules(site.backend.store, lambda rules: replace(rules, added_words=["tricheur"]))


def rename(player, pseudonym):
    player.page.get_by_label("Ton pseudo").fill(pseudonym)
    player.press("Changer de pseudo")


def test_the_settings_take_no_name_that_would_be_refused_or_hidden(visit):
    player = visit("/#/reglages")
    for name, words in [(REFUSED, "refusé"), (HIDDEN, "serait masqué")]:
        rename(player, name)
        player.sees(words)
        assert (player.read("player"), player.page.context.cookies()) == (None, [])


def test_a_refused_name_gives_way_to_the_last_good_one_and_blocks_no_score(visit, site):
    site.send(FREE[0], "Lulu", LULU["key"])
    queued = [finished_game(record, sending={"state": "queued"}) for record in FREE[1:]]
    data = {"player": identity(pseudonym=REFUSED) | {"isRenaming": True}, "results": queued}
    player = visit(f"/#/resultat/{FREE[1]['seed']}", data=data)
    player.sees("Score vérifié")
    player.sees("tu gardes « Lulu »")
    assert {each["sending"]["state"] for each in player.read("results")} == {"ranked"}
    assert player.read("player") == LULU


def test_scores_refused_for_a_first_name_leave_with_the_next(visit, site):
    queued = [finished_game(record, sending={"state": "queued"}) for record in FREE[:2]]
    data = {"player": identity(pseudonym=REFUSED), "results": queued}
    player = visit(f"/#/resultat/{FREE[0]['seed']}", data=data)
    player.sees("Ce pseudo est refusé")
    player.send("Zoé")
    player.sees("Score vérifié")
    go(player, site, f"resultat/{FREE[1]['seed']}")
    player.page.reload()
    player.sees("Score vérifié")


def test_the_word_about_a_hidden_name_goes_with_that_name(visit, site):
    player = visit(f"/#/resultat/{FREE[0]['seed']}", data={"results": [finished_game(FREE[0])]})
    player.send(HIDDEN)
    player.sees("Ton pseudo est masqué")
    go(player, site, "reglages")
    rename(player, "Zoé")
    player.sees("C’est noté")
    player.page.go_back()
    player.sees("Score vérifié")
    expect(player.page.get_by_text("Ton pseudo est masqué")).to_have_count(0)


def test_a_clubs_form_says_that_another_name_replaces_the_players_everywhere(visit, site):
    site.send(FREE[0], "Lulu", LULU["key"])
    player = visit("/#/club", data={"player": LULU})
    player.page.get_by_label("Nom du club").fill("Café")
    player.page.get_by_label("Ton pseudo").fill("Le chef")
    player.sees("remplacera « Lulu » partout")
    with player.page.expect_response("**/api/pseudonym"):
        player.press("Créer le club")
    assert list(rows(site, board="free").values()) == ["Le chef"]
