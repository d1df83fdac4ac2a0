"""A day's game against the field, past days from the calendar, and a closed day's games."""

import json
import re
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from coinche.deal import contract_of
from coinche.record import record_to_json
from coinche.replay import simulate
from coinche_api.bots import load_bot
from tests.support.comparison import expected_deals, expected_spread, sheet_of, shown_deals
from tests.support.days import (
    CLOSED,
    DATE,
    SEED,
    STILL_OPEN,
    erratic_game,
    finish_at_the_table,
    open_day,
)
from tests.support.games import bot_game, careless_game, score_of_record, seed_number
from tests.support.screens import check
from tests.support.table import finished_game, identity, saved_game

pytestmark = pytest.mark.long


@cache
def bots_in_the_seat():
    return {
        f"Robot {level}": record_to_json(
            simulate(SEED, bots="classique-1", player=f"{level}-1", load_bot=load_bot)
        )
        for level in ("classique", "expert")
    }


def key_of(number):
    return f"{number + 1:032x}"


def send_all(site, records):
    return [
        site.send(record, f"Joueur {number}", key_of(number), date=DATE)
        for number, record in enumerate(records)
    ]


def rank_among(own, others):
    rank = 1 + sum(score_of_record(other) > score_of_record(own) for other in others)
    return f"{'1er' if rank == 1 else f'{rank}e'} sur {len(others) + 1}"


def assert_compared(player, own, others, *, is_ranked=True):
    page, bots = player.page, bots_in_the_seat()
    scores = [str(score_of_record(record)) for record in bots.values()]
    expect(page.locator(".bot-scores strong")).to_have_text(scores)
    expect(page.locator(".deal-card")).to_have_count(len(sheet_of(own)))
    expected = expected_deals(own, others, bots)
    if others:
        player.sees(rank_among(own, others))
        ranked, you = ([own, *others], "dont toi") if is_ranked else (others, "et ton score")
        bars = page.get_by_role("list", name="Répartition").get_by_role("listitem")
        expect(bars.locator(".unseen")).to_have_text(expected_spread(own, ranked, you))
        marks = [deal["mark"] or "\N{EN DASH}" for deal in expected]
        expect(page.locator(".glance strong")).to_have_text(marks)
    assert shown_deals(page) == expected


def test_several_players_finish_a_day_and_compare_deal_by_deal(visit, site):
    day = open_day(site)
    own, erased = careless_game(SEED), erratic_game(SEED, 0)
    others = [own, bot_game(SEED), careless_game(SEED, 1)]
    others += [erratic_game(SEED, salt) for salt in range(1, 8)]
    assert contract_of(sheet_of(own)[1]) is None
    assert len({len(sheet_of(record)) for record in others}) > 2
    *verdicts, _ = send_all(site, [*others, erased])
    site.send(others[1], "Joueur 1", key_of(1), date=DATE)

    last_card = saved_game(own, len(own["decisions"]) - 1, day)
    player = visit(f"/#/defi/{DATE}", data={"games": [last_card]})
    player.play(own)
    player.send("Lulu")
    player.sees("Score vérifié")
    player.press("Comparer donne par donne", "link")
    assert_compared(player, own, [*others, erased])
    check(player.page)
    player.press("Revoir la donne 3", "link")
    expect(player.page).to_have_url(f"{site.url}/#/revue/{SEED}/3")

    erasure = {"player_key": key_of(len(others))}
    httpx.post(f"{site.url}/api/erase", json=erasure).raise_for_status()
    player.page.go_back()
    assert_compared(player, own, others)

    sending = {"state": "ranked", "at": day["ends_at"], **verdicts[-1]}
    result = finished_game(others[-1], DATE, sending)
    data = {"player": identity(key_of(len(others) - 1)), "results": [result]}
    assert_compared(visit(f"/#/tournoi/{SEED}", data=data), others[-1], [own, *others[:-1]])


def test_the_bots_show_before_sending_for_the_first_player_and_with_the_api_down(visit, site):
    open_day(site)
    own = careless_game(SEED)
    player = visit(f"/#/tournoi/{SEED}", data={"results": [finished_game(own, DATE)]})
    player.sees("Envoie-le pour découvrir ta place")
    assert_compared(player, own, [])
    check(player.page)

    player.page.route("**/api/field", lambda route: route.abort(), times=1)
    player.send("Lulu")
    expect(player.control("Réessayer")).to_be_visible()
    assert_compared(player, own, [])
    player.press("Réessayer")
    player.sees("Personne d’autre n’a encore fini")
    assert_compared(player, own, [])
    assert site.get("leaderboard")["players"] == 1


def test_a_past_day_is_played_from_the_calendar_once_closed_and_never_ranked(visit, site):
    open_day(site)
    own, others = careless_game(SEED), [bot_game(SEED), erratic_game(SEED, 1)]
    send_all(site, others)
    lost = finished_game(bot_game(seed_number(1)), "2026-06-10")
    past = {"mode": {"kind": "past", "date": "2026-06-12"}}
    begun = saved_game(bot_game(seed_number(2)), 3) | past
    site.clock.set(STILL_OPEN)
    player = visit("/#/calendrier", data={"results": [lost], "games": [begun]})
    page = player.page
    expect(player.control(re.compile("^mercredi 10, .* défaite$"), "link")).to_have_text(
        f"10 {lost['score']}"
    )
    unfinished = player.control("vendredi 12, finir ce défi", "link")
    expect(unfinished).to_have_attribute("href", "#/ancien-defi")
    expect(page.locator(".day[data-state]")).to_have_count(4)
    check(page)

    for day, words in [("2026-06-14", "pas eu de défi"), (DATE, "accepte encore")]:
        page.goto(f"{site.url}/#/calendrier/{day}")
        player.sees(words)
        expect(player.control("Jouer ce défi")).to_have_count(0)
        player.press("Fermer")
    player.press("Mois précédent")
    player.sees("Mai 2026")
    player.press("Mois suivant")

    site.clock.set(CLOSED)
    player.press("lundi 15, pas joué")
    player.sees("Ta partie ne sera pas classée")
    check(page)
    player.press("Jouer ce défi")
    player.sees("Tu n’as pas fini le défi du 12 juin")
    player.press("Abandonner")
    finish_at_the_table(player, own)
    player.sees(f"tu aurais fini {rank_among(own, others)}")
    expect(page.get_by_label("Ton pseudo")).to_have_count(0)
    player.press("Comparer donne par donne", "link")
    assert_compared(player, own, others, is_ranked=False)

    page.goto(f"{site.url}/#/calendrier/2026-06-31")
    player.press(re.compile(f"^lundi 15, {score_of_record(own)} de score"), "link")
    expect(page.locator(".final-score")).to_have_text(str(score_of_record(own)))


def test_a_ranked_game_can_be_watched_and_saved_once_its_day_has_closed(visit, site):
    open_day(site)
    best = bot_game(SEED)
    site.send(best, "W" * 20, key_of(0), date=DATE)
    site.send(careless_game(SEED), "Lulu", identity()["key"], date=DATE)
    row = site.get("leaderboard")["entries"][0]
    site.clock.set(STILL_OPEN)
    player = visit(f"/#/classee/{row['id']}", data={"player": identity()})
    page = player.page
    player.sees("Ce défi est encore ouvert")
    player.press("Voir le classement", "link")
    player.sees("Mardi 16 juin")
    with page.expect_response(f"**/api/daily?date={DATE}"):
        player.press("Jour précédent")
    player.sees("· toi")
    expect(page.locator(".board a")).to_have_count(0)

    site.clock.set(CLOSED)
    page.reload()
    expect(page.locator(".board a")).to_have_count(2)
    check(page)
    stranger = visit(f"/#/classee/{row['id']}")
    stranger.sees("Tu n’as pas joué le défi du 15 juin")
    check(stranger.page)
    stranger.press("Regarder quand même")
    stranger.sees("1er sur 2")
    player.press(re.compile("^WWW"), "link")
    player.sees(f"{score_of_record(best)}, 1er sur 2")
    with page.expect_download() as download:
        player.press("Enregistrer la partie", "link")
    assert json.loads(download.value.path().read_text()) == best
    expect(page.locator(".review")).to_have_attribute("data-coach", "done")
    check(page)

    page.go_back()
    player.sees("Lundi 15 juin")
    page.goto(f"{site.url}/#/classee/{row['id'][:-2]}")
    player.sees("Cette partie n’est pas au classement")
