"""Bidding and playing, by pointer."""

import re

import pytest
from playwright.sync_api import expect

from coinche.deal import count_of
from tests.support.games import bot_game
from tests.support.moments import moment
from tests.support.table import Toucher, saved_game

SPOT = {"x": 20, "y": 25}

# With no timer left, only a tap can end a pause.
NOTE_BELOTES_AND_STOP_TIME = """() => {
    window.setTimeout = () => 0;
    window.said = new Set();
    new MutationObserver(() => {
        const bubble = document.querySelector('[data-kind="belote"]');
        if (bubble) said.add(`${bubble.closest('.place').dataset.seat} ${bubble.textContent}`);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def cards_in(player, selector):
    return player.page.locator(selector).evaluate_all("all => all.map((e) => e.dataset.card)")


def test_only_the_legal_calls_are_offered(at):
    player, _, game = at("auction")
    offered = player.page.locator('.values [aria-disabled="false"]').all_inner_texts()
    assert {text.lower() + "S" for text in offered} == {c for c in game.deal.legal if c[-1] == "S"}
    expect(player.control("Coincher")).to_be_enabled()

    player, _, _ = at("coinched")
    offered = player.page.locator('.bidding [aria-disabled="false"]').all_inner_texts()
    assert offered == ["Passer", "Surcoincher"]


@pytest.mark.parametrize(
    ("name", "presses", "call"),
    [
        ("auction", ["Capot", "Trèfle"], "capotC"),
        ("auction", ["Coincher"], "coinche"),
        ("coinched", ["Surcoincher"], "surcoinche"),
    ],
)
def test_a_call_other_than_pass_waits_for_its_confirmation(at, name, presses, call):
    player, record, _ = at(name)
    made = player.decisions_made(record["seed"])
    for control in presses:
        expect(player.control(re.compile("Valider"))).to_be_disabled()
        player.press(control)
    assert player.decisions_made(record["seed"]) == made
    player.press(re.compile("Valider"))
    assert player.read("games")[0]["decisions"][made] == call


def test_legal_cards_are_marked_and_another_says_why_not(at):
    player, record, game = at("mid-trick")
    made = player.decisions_made(record["seed"])
    assert set(cards_in(player, '.hand [data-state="legal"]')) == set(game.deal.legal)
    barred = next(card for card in game.deal.hands[0] if card not in game.deal.legal)
    player.card(barred).click(position=SPOT, force=True)
    expect(player.page.locator(".status")).to_contain_text(re.compile("[Tt]u dois"))
    assert player.decisions_made(record["seed"]) == made


def test_the_contract_the_roles_and_the_totals_are_in_sight(at):
    player, _, game = at("mid-trick")
    contract, page = game.deal.auction.contract, player.page
    expect(page.locator(".contract")).to_contain_text(f"Contrat {contract.value}")
    expect(page.locator(f'.contract [data-suit="{contract.trump}"]')).to_be_visible()
    expect(page.locator(f'.place[data-seat="{contract.taker}"]')).to_contain_text("Preneur")
    expect(page.locator(f'.place[data-seat="{game.deal.dealer}"]')).to_contain_text("Donneur")
    expect(page.locator(".totals dd")).to_have_text([str(total) for total in game.totals])
    assert cards_in(player, ".played") == list(game.deal.trick.cards)


def test_a_finger_lifts_then_plays_and_a_double_tap_plays_one_card(at):
    player, record, _ = at("lead", by=Toucher, settings={"autoPlay": False})
    made = player.decisions_made(record["seed"])
    first, second = cards_in(player, ".hand-card")[:2]
    player.card(first).tap(position=SPOT)
    player.card(second).tap(position=SPOT)
    assert cards_in(player, '[data-state="lifted"]') == [second]
    assert player.decisions_made(record["seed"]) == made

    box = player.card(second).bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 25)
        player.awaited()
    assert player.read("games")[0]["decisions"][made:] == [second]


def test_the_second_click_of_a_double_click_plays_nothing(at):
    player, record, _ = at("lead")
    made = player.decisions_made(record["seed"])
    player.page.locator(".hand-card").first.hover(position=SPOT)
    player.page.mouse.down(click_count=2)
    player.page.mouse.up(click_count=2)
    assert player.decisions_made(record["seed"]) == made


@pytest.mark.parametrize("auto_play", [True, False])
def test_a_forced_card_is_played_for_the_player_unless_they_say_no(at, auto_play):
    player, _, game = at("forced", settings={"autoPlay": auto_play})
    assert (game.deal.legal[0] in cards_in(player, ".hand-card")) != auto_play


def test_belote_and_rebelote_are_shown_and_any_pause_can_be_skipped(visit):
    record, saved, game = moment("belote")
    saved = saved | {"decisions": saved["decisions"][:-1]}
    data = {"games": [saved], "settings": {"speed": "slow", "autoPlay": False}}
    player = visit("/#/libre", data=data)
    player.awaited()
    player.page.evaluate(NOTE_BELOTES_AND_STOP_TIME)
    for _ in range(300):
        awaited = player.page.locator(".table").get_attribute("data-awaits")
        if awaited == "reading":
            break
        if awaited:
            player.move(record["decisions"][player.decisions_made(record["seed"])])
        else:
            player.page.mouse.click(180, 75)
    assert awaited == "reading"
    seat = game.deal.belote
    assert player.page.evaluate("[...said]") == [f"{seat} Belote\u00a0!", f"{seat} Rebelote\u00a0!"]


def test_a_deal_ends_on_its_sum_line_by_line(at):
    player, _, game = at("result")
    deal = game.past[-1]
    count, contract = count_of(deal), deal.auction.contract
    rows = [re.sub(r"\s+", " ", row).strip() for row in player.page.locator("tr").all_inner_texts()]
    tricks, points = count.tally.tricks, count.tally.card_points
    assert rows[1:4] == [
        f"Plis ({tricks[0]} à {tricks[1]}) {points[0]} {points[1]}",
        "Dix de der 10",
        "Belote 20",
    ]
    assert rows[6:8] == ["Tous les points 162", f"Contrat chuté {contract.value}"]
    assert rows[8].endswith(f"coinché × {contract.stake}")
    assert rows[9:] == ["Belote 20", f"Marqué {count.score[0]} {count.score[1]}"]


def test_the_last_trick_the_auction_the_sheet_and_the_rules_open_on_request(at):
    player, _, game = at("belote")
    dialog = player.page.get_by_role("dialog")
    player.press("Dernier pli")
    last = [card for trick in game.deal.tricks[-1:] for card in trick.cards]
    assert cards_in(player, "dialog .played") == last
    player.press("Fermer")
    player.press("Enchères")
    expect(dialog.get_by_role("listitem")).to_have_count(len(game.deal.auction.calls))

    player, _, game = at("auction")
    dialog = player.page.get_by_role("dialog")
    player.press("Feuille de marque")
    expect(dialog.locator("tbody tr")).to_have_count(len(game.past))
    expect(dialog.locator("tfoot td")).to_have_text([str(total) for total in game.totals])
    player.press("Fermer")
    player.press("Menu")
    player.press("Règles")
    expect(dialog.locator(".prose")).to_contain_text("surcoinche")
    assert player.page.url.endswith("#/libre")


def test_a_new_game_abandons_the_free_one_and_leaves_the_daily_one(visit, site):
    day = site.get("daily")
    daily, free = saved_game(bot_game(day["seed"], day["bots"]), 1, day, 0), moment("auction")[1]
    player = visit("/#/libre", data={"games": [daily, free]})
    player.awaited()
    player.press("Menu")
    player.press("Nouvelle partie")
    player.press("Annuler")
    assert player.read("games") == [daily, free]
    player.press("Nouvelle partie")
    player.press("Abandonner")
    expect(player.page.locator(".totals dd")).to_have_text(["0", "0"])
    kept, new = player.read("games")
    assert kept == daily
    assert (new["seed"] != free["seed"], new["decisions"]) == (True, [])


def test_settings_change_the_table_at_once(at):
    player, _, _ = at("lead")
    page = player.page
    width = page.locator(".hand .card").first.bounding_box()["width"]
    colour = "getComputedStyle(document.documentElement).getPropertyValue('--suit-D')"
    diamonds = page.evaluate(colour)
    player.press("Menu")
    player.press("Réglages")
    expect(player.control("Sons", "switch")).not_to_be_checked()
    for name in ("Grandes cartes", "Jeu à quatre couleurs", re.compile("Compter les points")):
        player.press(name, "switch")
    player.press("Fermer")
    assert page.locator(".hand .card").first.bounding_box()["width"] > 1.2 * width
    assert page.evaluate(colour) != diamonds
    expect(page.locator(".totals small")).to_have_count(2)


@pytest.mark.parametrize(("motion", "packets"), [("no-preference", [3, 3, 2]), ("reduce", [])])
def test_cards_are_dealt_three_three_two_or_simply_appear(visit, motion, packets):
    player = visit(data={"settings": {"speed": "slow", "sounds": True}}, reduced_motion=motion)
    player.press("Partie libre")
    delays = player.page.wait_for_function(
        """() => document.querySelector('.hand')?.getAnimations({ subtree: true })
            .map((animation) => animation.effect.getTiming().delay)"""
    ).json_value()
    assert [delays.count(delay) for delay in sorted(set(delays))] == packets
