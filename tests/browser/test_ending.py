"""The result screen, the boards and the calendar say only what is so."""

import re
from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from coinche.deal import score_of
from coinche_api.stores import Day
from tests.support.comparison import sheet_of
from tests.support.days import DATE, SEED, open_day
from tests.support.games import bot_game, careless_game, seed_number
from tests.support.stores import entry
from tests.support.table import Toucher, finished_game, identity

FILLED = """(buttons) => {
  const accent = getComputedStyle(document.querySelector(".final-score")).color;
  const filled = buttons.filter((each) => getComputedStyle(each).backgroundColor === accent);
  return filled.map((each) => each.textContent.trim());
}"""


def test_the_ending_draws_both_totals_deal_by_deal(visit):
    record = bot_game(seed_number(3))
    player = visit(f"/#/resultat/{record['seed']}", data={"results": [finished_game(record)]})
    us, them, totals = 0, 0, []
    for ours, theirs in map(score_of, sheet_of(record)):
        us, them = us + ours, them + theirs
        totals.append(f"{us} à {them}")
    curve = player.page.get_by_role("img", name=", ".join(totals))
    expect(curve.locator("circle")).to_have_count(2 * len(totals))
    player.sees(f"En {len(totals)} donnes")


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("day", "Envoyer mon score", "Comparer donne par donne"),
        ("free", "Envoyer mon score", "Nouvelle partie"),
        ("duel", "Voir le face-à-face", "Voir le face-à-face"),
    ],
)
def test_one_next_step_stands_out(visit, site, kind, before, after):
    open_day(site)
    record = bot_game(SEED if kind == "day" else seed_number(3))
    result = finished_game(record, DATE if kind == "day" else None)
    if kind == "duel":
        result["mode"] = {"kind": "duel", "name": "", "decisions": record["decisions"]}
    player = visit(f"/#/resultat/{record['seed']}", by=Toucher, data={"results": [result]})
    buttons = player.page.locator("main .button")
    player.sees("Ton pseudo")
    assert buttons.evaluate_all(FILLED) == [before]
    player.send("Lulu")
    player.sees("Score vérifié")
    assert buttons.evaluate_all(FILLED) == [after]


def test_a_shared_rank_is_the_boards_and_none_is_given_without_it(visit, site):
    open_day(site)
    own = careless_game(SEED)
    verdict = site.send(own, "Lulu", identity()["key"], date=DATE)
    site.send(bot_game(SEED), "Zoé", "cd" * 16, date=DATE)
    sending = {"state": "ranked", "at": f"{DATE}T10:00:00Z", **verdict}
    data = {"player": identity(), "results": [finished_game(own, DATE, sending)]}
    player = visit(f"/#/resultat/{SEED}", by=Toucher, data=data)
    page = player.page

    def shared_line():
        page.evaluate("() => { navigator.share = async (what) => { window.shared = what.text; }; }")
        player.press("Partager")
        return page.evaluate("shared").splitlines()[-2]

    player.sees("· toi")
    assert shared_line() == f"Score {verdict['score']}, 2e sur 2 pour l’instant"
    page.route("**/api/standing", lambda route: route.abort())
    page.reload()
    assert shared_line() == f"Score {verdict['score']}"


def test_a_tag_shows_only_where_two_names_clash(visit, site):
    for number, name in enumerate(["Zoé", "Lulu", "zoe", "Bébert"]):
        each = entry(number + 1, 2000 - number, f"daily/{DATE}")
        site.backend.store.put(replace(each, pseudonym=name), replacing=None)
    player = visit(by=Toucher)
    player.press("Classement", "link")
    names = [re.compile("^Zoé #"), "Lulu", re.compile("^zoe #"), "Bébert"]
    expect(player.page.locator(".board tbody th")).to_have_text(names)


def test_the_calendar_offers_only_days_that_had_a_challenge(visit, site):
    for day in (date(2026, 5, 31), date(2026, 6, 3), date(2026, 6, 12)):
        site.backend.store.open_day(Day(date=day, seed=SEED, bots="classique-1"))
    asked = []
    player = visit(
        by=Toucher, before=lambda page: page.on("request", lambda r: asked.append(r.url))
    )
    offered = player.page.locator("button.day")
    player.press("Anciens défis", "link")
    expect(offered).to_have_text(["3", "12"])
    assert not any("date=" in url for url in asked)

    player.page.route("**/api/days?*", lambda route: route.abort(), times=1)
    player.press("Mois précédent")
    player.press("Réessayer")
    expect(offered).to_have_text(["31"])
    player.press("Mois précédent")
    player.sees("pas eu de défi ce mois-là")
