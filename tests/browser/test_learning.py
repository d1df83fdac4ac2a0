"""Bid meanings, the practice game, playing on from a review, and the guided first deal."""

import re

import pytest
from playwright.sync_api import expect

from coinche.cards import strongest_first
from coinche.deal import contract_of, count_of, moves_of
from coinche.game import final_score
from coinche.record import record_to_json
from coinche.replay import simulate
from tests.support.games import bot_game, replayed, seed_number
from tests.support.moments import moment
from tests.support.screens import check
from tests.support.table import saved_game

pytestmark = pytest.mark.long

PRACTICE = {"kind": "practice", "isAided": False}
AIDS = re.compile("Indice|Annuler mon coup|Atouts dehors")


def practising(visit, saved):
    player = visit("/#/entrainement", data={"games": [saved | {"mode": PRACTICE}]})
    player.awaited()
    return player


def is_aided(player):
    return player.read("games")[0]["mode"]["isAided"]


def advised(player):
    """The move that the table points to."""
    marked = player.page.locator("[data-advised]")
    card = marked.first.get_attribute("data-card")
    if card:
        return card
    suit = marked.locator(".suit")
    word = marked.first.inner_text().lower()
    return word + suit.get_attribute("data-suit") if suit.count() else word.removesuffix("er")


def test_the_daily_game_has_no_aid_but_tells_what_bids_promise(visit, site):
    day = site.get("daily")
    player = visit(
        f"/#/defi/{day['date']}",
        data={"games": [saved_game(bot_game(day["seed"], day["bots"]), 0, day)]},
    )
    player.awaited()
    player.press("Enchères")
    player.sees("Le valet et le 9, ou le valet cinquième.")
    player.press("Fermer")
    player.play(bot_game(day["seed"], day["bots"]), until=4)
    expect(player.control(AIDS)).to_have_count(0)


def test_a_hint_is_a_legal_move_with_a_reason_and_lasts_one_turn(visit):
    _, saved, game = moment("auction")
    player = practising(visit, saved)
    assert not is_aided(player)
    check(player.page)
    player.press("Indice")
    player.sees(re.compile(r"Indice.: .+\. \w.+\."))
    move = advised(player)
    assert move in game.deal.legal
    assert is_aided(player)
    check(player.page)
    player.press(re.compile("Pourquoi"))
    expect(player.page.locator("dialog .reason")).to_contain_text("tu perds environ")
    check(player.page)
    player.press("Fermer")
    player.move(move)
    player.awaited()
    expect(player.page.locator(".advice, [data-advised]")).to_have_count(0)


def test_the_trumps_out_are_those_that_the_player_has_not_seen(visit):
    _, saved, game = moment("mid-trick")
    trump = contract_of(game.deal).trump
    seen = {*game.deal.hands[0], *moves_of(game.deal)}
    out = [card[0] for card in strongest_first(trump, trump) if card not in seen]
    player = practising(visit, saved)
    player.press(re.compile("Atouts dehors"))
    french = " ".join(out).translate(str.maketrans({"T": "10", "J": "V", "Q": "D", "K": "R"}))
    expect(player.page.locator(".trumps-out .call")).to_have_text(french)
    assert is_aided(player)
    check(player.page)


def test_undo_goes_back_over_forced_cards_and_asks_before_it_reopens_a_deal(visit):
    record, saved, game = moment("result")
    player = practising(visit, saved | {"dealsRead": len(game.past)})
    player.press("Annuler mon coup")
    player.sees("Rouvrir la donne précédente")
    check(player.page)
    player.press("Annuler")
    assert (player.read("games")[0]["decisions"], is_aided(player)) == (saved["decisions"], False)
    player.press("Annuler mon coup")
    player.press("Rouvrir")
    player.page.wait_for_function("() => document.querySelectorAll('.hand-card').length < 8")
    assert player.awaited() == "decision"

    def at(count):
        return replayed(record | {"decisions": record["decisions"][:count]})

    made = len(saved["decisions"])
    choice = max(count for count in range(made) if len(at(count).deal.legal) > 1)
    assert choice < made - 1
    assert player.read("games")[0]["decisions"] == record["decisions"][:choice]
    assert is_aided(player)
    player.play(record, until=made)
    assert player.awaited() == "reading"


@pytest.mark.parametrize("uses_aid", [False, True])
def test_a_practice_game_ranks_only_if_no_aid_was_used(visit, uses_aid):
    record = bot_game(seed_number(0))
    player = practising(
        visit,
        saved_game(record, len(record["decisions"]) - 7, deals_read=len(replayed(record).past)),
    )
    if uses_aid:
        player.press(re.compile("Atouts dehors"))
        player.page.reload()
    player.play(record)
    player.sees("pas classée" if uses_aid else "Ton pseudo")
    expect(player.control("Envoyer mon score")).to_have_count(0 if uses_aid else 1)


def test_a_game_played_on_from_a_review_is_compared_and_leaves_no_result(visit):
    record = bot_game(seed_number(0))
    game, start = replayed(record), len(record["decisions"]) - 7
    first_time = {"margin": -272, "score": 1234, "back": "#/parties"}
    mode = {"kind": "retry", "from": start, "deal": len(game.past), **first_time}
    saved = saved_game(record, start, deals_read=len(game.past)) | {"mode": mode}
    player = visit("/#/reprise", data={"games": [saved]})
    player.awaited()
    expect(player.control("Annuler mon coup")).to_be_disabled()
    player.play(record, until=len(record["decisions"]))
    player.sees(re.compile(rf"contre −272\. Score.: {final_score(game)}, contre 1234"))
    check(player.page)
    player.press("Retour à la revue")
    player.sees("Tes parties terminées s’afficheront ici")


@pytest.mark.parametrize("knows_belote", ["Non", "Oui"])
def test_the_guided_deal_teaches_a_club_players_moves(visit, knows_belote):
    player = visit("/#/apprendre")
    player.press(knows_belote, "radio")
    if knows_belote == "Non":
        check(player.page)
    player.press("Jouer la donne guidée")
    player.awaited()
    player.press("Passer")
    player.sees("suis le guide")

    seed = player.read("games")[0]["seed"]
    record = record_to_json(simulate(seed, bots="classique-1", player="classique-1"))
    words = []
    for number, move in enumerate(record["decisions"][:10]):
        assert (player.awaited(), advised(player)) == ("decision", move)
        words.append(player.page.locator(".advice").inner_text())
        if (knows_belote, number) in [("Oui", 0), ("Non", 5)]:
            check(player.page)
        if (knows_belote, number) == ("Oui", 1):
            player.press("Enchères")
            player.sees(re.compile("Soutien de 20"))
            check(player.page)
            player.press("Fermer")
        player.move(move)
    assert len(set(words)) == 10

    player.press("Terminer")
    count = count_of(replayed(record).past[0])
    reached = count.tally.card_points[0] + count.tally.last_trick[0]
    player.sees(f"promis {count.score[0]} points et en avez fait {reached}")
    assert (player.read("games"), player.read("results")) == ([], None)
