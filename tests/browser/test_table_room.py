"""The table on any screen: its cards in reach, its people, and what a wide one keeps in sight."""

import pytest
from playwright.sync_api import expect

from coinche.claim import winning_order
from coinche.seats import side_of
from coinche.view import view_of
from tests.support.games import bot_game, replayed, seed_number
from tests.support.screens import check, resize
from tests.support.table import Toucher, saved_game

pytestmark = pytest.mark.long

# How much of each card a finger can reach, and how wide it is drawn.
REACH = """() => [...document.querySelectorAll('.hand [data-card]')].map((card) => {
    const { left, top } = card.getBoundingClientRect();
    const isOn = (x, y) => card.contains(document.elementFromPoint(left + x, top + y));
    const run = (test) => [...Array(200).keys()].filter(test).length;
    const width = card.querySelector('.card').offsetWidth;
    return { across: run((x) => isOn(x + 0.5, 20)), down: run((y) => isOn(10, y + 0.5)), width };
})"""
SMALL = [(280, 560, 16), (300, 600, 16), (320, 568, 16), (390, 844, 24), (280, 653, 32)]


def at_each_small_size(page):
    devtools = page.context.new_cdp_session(page)
    for size in SMALL:
        resize(page, devtools, *size)
        yield size


def test_eight_cards_are_each_a_fingers_target_on_a_small_or_zoomed_phone(at):
    player, _, game = at("lead", by=Toucher)
    for size in at_each_small_size(player.page):
        for card in player.page.evaluate(REACH):
            assert min(card["across"], card["down"]) >= 43, size
            assert card["width"] >= 58, size
    player.move(game.deal.hands[0][0])
    assert game.deal.hands[0][0] in player.read("games")[0]["decisions"]


def test_the_auctions_hand_and_calls_stay_readable_with_large_fonts(at):
    player, _, _ = at("auction")
    for size in at_each_small_size(player.page):
        for card in player.page.evaluate(REACH):
            assert card["across"] >= 26, size
            assert card["width"] >= 58, size
        for name in ("120", "Capot", "Passer"):
            expect(player.control(name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(360, 560), (667, 335), (844, 390)])
def test_the_guide_leaves_the_menu_the_score_and_the_contract_in_sight(visit, size):
    player = visit("/#/apprendre", viewport={"width": size[0], "height": size[1]})
    player.press("Non", "radio")
    player.press("Jouer la donne guidée")
    player.awaited()
    player.move("100H")
    player.sees("monte à 120")
    for shown in (player.control("Menu"), *map(player.page.locator, [".totals", ".contract"])):
        expect(shown).to_be_in_viewport(ratio=1)


def test_the_robots_have_names_and_faces_and_each_side_its_pile(at):
    player, _, game = at("claim")
    page = player.page
    for seat, name in enumerate(["Odette", "Norbert", "Émile"], start=1):
        expect(page.locator(f'.place[data-seat="{seat}"]:has(.portrait)')).to_contain_text(name)
    for side in (0, 1):
        won = sum(side_of(trick.winner) == side for trick in game.deal.tricks)
        expect(page.locator(f'.pile[data-side="{side}"] .card')).to_have_count(won)
    check(page)


def test_a_hand_that_must_win_is_laid_down_with_one_tap(at):
    player, record, game = at("claim", by=Toucher, settings={"autoPlay": False})
    before = player.read("games")[0]["decisions"]
    player.press("Tout est à moi")
    expect(player.page.locator('[data-awaits="reading"]')).to_be_visible()
    made = player.read("games")[0]["decisions"]
    assert made == [*before, *winning_order(view_of(game.deal, 0, game.totals))]
    after = replayed(record | {"decisions": made})
    deal = (*after.past, after.deal)[len(game.past)]
    assert [trick.winner for trick in deal.tricks[-4:]] == [0] * 4


def test_a_hand_that_could_lose_a_trick_cannot_be_laid_down(at):
    player, _, _ = at("lead")
    expect(player.control("Tout est à moi")).to_have_count(0)


def test_a_deals_result_shows_the_four_hands_as_dealt(at):
    player, _, game = at("result")
    player.press("Voir les quatre mains")
    hands = player.page.locator(".four-hands .corners")
    expect(hands).to_have_count(4)
    shown = hands.evaluate_all("all => all.map((h) => [...h.children].map((c) => c.dataset.card))")
    assert list(map(set, shown)) == [set(game.past[-1].dealt[seat]) for seat in (2, 1, 3, 0)]
    check(player.page)


def test_a_wide_table_keeps_the_auction_the_last_trick_and_the_sheet_in_sight(at):
    player, _, game = at("claim", viewport={"width": 1440, "height": 900})
    pad = player.page.get_by_role("region", name="Carnet de la partie")
    expect(pad.locator(".auction li")).to_have_count(len(game.deal.auction.calls))
    last = pad.locator(".played").evaluate_all("all => all.map((card) => card.dataset.card)")
    assert tuple(last) == game.deal.tricks[-1].cards
    expect(pad.locator("tfoot td")).to_have_text([str(total) for total in game.totals])
    expect(pad.locator("tfoot")).to_be_in_viewport()


def test_the_table_keeps_clear_of_a_notch(at):
    player, _, _ = at("lead", viewport={"width": 844, "height": 390})
    insets = {"top": 24, "left": 47, "right": 47, "bottom": 21}
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for box in [each.bounding_box() for each in player.page.locator(".table button").all()]:
        assert box["x"] >= 47
        assert box["x"] + box["width"] <= 844 - 47
        assert box["y"] >= 24
        assert box["y"] + box["height"] <= 390 - 20


def test_the_smallest_notepad_shows_the_newest_lines_of_a_long_game(visit):
    record = max((bot_game(seed_number(n)) for n in range(8)), key=lambda r: len(r["decisions"]))
    data = {"games": [saved_game(record, -3)], "settings": {"autoPlay": False}}
    player = visit("/#/libre", data=data, viewport={"width": 1088, "height": 600})
    pad = player.page.get_by_role("region", name="Carnet de la partie")
    for newest in [".auction li", ".played", "tbody tr", "tfoot"]:
        expect(pad.locator(newest).last).to_be_in_viewport(ratio=0.95)
    check(player.page)
