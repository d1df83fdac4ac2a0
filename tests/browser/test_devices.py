"""One player on two devices, and two players on one."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_transfer import code_of, ranked, take
from tests.support.devices import (
    come_back,
    erase,
    go,
    lose_storage,
    paste,
    post,
    rows,
    short_code,
    tag,
)
from tests.support.games import bot_game, careless_game, seed_number
from tests.support.screens import check
from tests.support.table import Toucher, Visitor, finished_game, identity, saved_game

LULU, ZOE = identity(), identity("cd" * 16, "Zoé")
FREE = [bot_game(seed_number(number)) for number in (1, 2, 3)]


def send_challenge(site, who, play=bot_game):
    day = site.get("daily")
    return ranked(site, play(day["seed"], bots=day["bots"]), who, day["date"])


def club_of(site, who):
    return post(site, "clubs", player_key=who["key"], pseudonym=who["pseudonym"], name="Café")


def test_a_short_code_links_a_device_and_a_mistyped_one_links_nobody(visit, site):
    sent = send_challenge(site, LULU)
    code = short_code(visit(data={"player": LULU}), site)
    new = visit(by=Toucher)
    paste(new, code[:-1] + "0")
    new.sees("aucun joueur")
    assert new.read("player") is None

    new.press("Accueil", "link")
    paste(new, f"Mon code : {code.lower()}. Bises")
    new.press("C’est bien moi")
    new.sees(f"Défi terminé : {sent['score']}")
    assert new.read("player") == LULU


@pytest.mark.long
def test_a_link_asks_first_and_leaves_its_code_nowhere(visit, site):
    send_challenge(site, LULU)
    old = visit(data={"player": LULU})
    code = short_code(old, site)
    check(old.page)
    new = visit(f"/#/lier/{code}", by=Toucher)
    new.sees("celui de « Lulu »")
    check(new.page)
    new.press("Annuler")
    new.sees("Rien n’a changé")
    assert new.page.url == f"{site.url}/#/lier"
    assert (new.read("player"), new.page.context.cookies()) == (None, [])


@pytest.mark.long
def test_a_pasted_invitation_lets_a_player_say_that_they_have_played_elsewhere(visit, site):
    send_challenge(site, LULU)
    code = short_code(visit(data={"player": LULU}), site)
    club = club_of(site, ZOE)
    new = visit(by=Toucher)
    paste(new, f"Viens jouer : {site.url}/#/rejoindre/{club['invitation']} !")
    new.press("J’ai déjà joué ailleurs")
    new.page.reload()
    take(new, code)
    expect(new.page.get_by_label("Ton pseudo")).to_have_value("Lulu")
    new.press("Rejoindre le club")
    expect(new.page.locator(".today li")).to_contain_text(["Lulu"])


@pytest.mark.long
@pytest.mark.parametrize("is_begun", [False, True])
def test_a_tab_left_open_stops_offering_a_challenge_sent_elsewhere(visit, site, is_begun):
    day = site.get("daily")
    begun = saved_game(careless_game(day["seed"], bots=day["bots"]), 2, day)
    player = visit(data={"player": LULU, "games": [begun] * is_begun})
    player.sees("Lundi 15 juin")
    player.page.wait_for_load_state("networkidle")
    sent = send_challenge(site, LULU)
    come_back(player)
    player.sees(f"Défi terminé : {sent['score']}")
    assert player.read("games") == []


@pytest.mark.long
def test_a_second_device_never_publishes_a_pseudonym_changed_on_the_first(visit, site):
    send_challenge(site, LULU)
    data = {"player": LULU, "results": [finished_game(FREE[0])]}
    player = visit(f"/#/resultat/{FREE[0]['seed']}", data=data)
    player.page.wait_for_load_state("networkidle")
    post(site, "pseudonym", player_key=LULU["key"], pseudonym="Mamie Jo")
    player.press("Envoyer mon score")
    player.sees("Score vérifié")
    assert rows(site, board="free") == {tag(LULU): "Mamie Jo"}


@pytest.mark.long
def test_a_merge_leaves_one_name_and_a_challenge_that_counts_in_the_club(visit, site):
    club = club_of(site, LULU)
    code = code_of(visit("/#/reglages", data={"player": LULU}))
    data = {"player": ZOE, "results": [send_challenge(site, ZOE)]}
    new, third = visit("/#/reglages", data=data), visit(data=data)
    take(new, code)
    new.press("Oui, tout réunir")
    new.sees("C’est fait")
    assert rows(site, board="daily") == {tag(LULU): "Lulu"}
    [row] = post(site, "clubs/table", player_key=LULU["key"], club=club["club"])["members"]
    assert list(row["days"]) == ["2026-06-15"]

    come_back(third)
    third.sees("Café")
    assert new.read("player") == third.read("player") == LULU


@pytest.mark.long
def test_two_people_on_one_device_stay_apart(visit, site):
    send_challenge(site, LULU)
    send_challenge(site, ZOE, careless_game)
    code = code_of(visit("/#/reglages", data={"player": LULU}))
    data = {"player": ZOE, "results": [finished_game(FREE[0], sending={"state": "queued"})]}

    def cut(page):
        page.context.route("**/api/scores", lambda route: route.abort())

    device = visit("/#/reglages", data=data, before=cut)
    tab = Visitor(device.page.context.new_page())
    go(tab, site, "parties")
    take(device, code)
    device.sees("« Zoé » joue déjà")
    check(device.page)
    device.press("Non, chacun ses parties")
    device.sees("compte 1 partie, et tu joues sous le pseudo « Lulu »")
    expect(tab.page.locator(".who-plays")).to_contain_text("Lulu")
    tab.page.close()

    device.page.context.unroute("**/api/scores")
    with device.page.expect_response("**/api/scores"):
        device.press("Passer à « Zoé »")
    assert rows(site, board="free") == {tag(ZOE): "Zoé"}

    assert lose_storage(device, site) == [ZOE["key"], LULU["key"]]
    device.sees("Te revoilà, Zoé")
    device.page.locator(".who-plays").click()
    erase(device)
    device.sees("Tout est effacé")
    assert rows(site, board="daily") == {tag(LULU): "Lulu"}
    device.press("Passer à « Lulu »")
    device.sees("1er sur 1")


@pytest.mark.long
@pytest.mark.parametrize("answer", ["C’est moi", "C’est quelqu’un d’autre"])
def test_a_former_key_is_merged_unasked_only_under_the_same_name(visit, site, answer):
    twin = identity("ef" * 16)
    for who, record in zip((LULU, twin, ZOE), FREE, strict=True):
        ranked(site, record, who)
    player = visit(data={"player": LULU | {"formerKeys": [twin["key"], "12" * 16, ZOE["key"]]}})
    player.sees("aussi joué sous le pseudo « Zoé »")
    apart = {tag(LULU): "Lulu", tag(ZOE): "Zoé"}
    assert rows(site, board="free") == apart
    check(player.page)
    player.press(answer)
    expect(player.control(answer)).to_have_count(0)
    assert player.read("player") == LULU
    is_merged = answer == "C’est moi"
    assert rows(site, board="free") == ({tag(LULU): "Lulu"} if is_merged else apart)
    expect(player.page.locator(".who-plays")).to_have_count(int(not is_merged))
