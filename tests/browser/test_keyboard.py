import pytest
from playwright.sync_api import expect

from tests.support.table import Typist


def last_announcement(player):
    return player.page.get_by_role("log").locator("p").last


def press_as(player, key, code):
    """A key whose character and place do not match a QWERTY keyboard's."""
    event = {"key": key, "code": code, "bubbles": True}
    player.page.evaluate("e => document.body.dispatchEvent(new KeyboardEvent('keydown', e))", event)


def test_keys_repeat_the_hand_the_trick_the_contract_and_the_score(at):
    player, _, game = at("mid-trick")
    for key, words in [
        ("m", "Ta main"),
        ("t", "Sur le tapis"),
        ("c", f"Contrat : {game.deal.auction.contract.value}"),
        ("s", f"nous {game.totals[0]}, eux {game.totals[1]}"),
    ]:
        player.page.keyboard.press(key)
        expect(last_announcement(player)).to_contain_text(words)


def test_shortcuts_work_on_azerty(at):
    player, _, _ = at("lead")
    press_as(player, '"', "Digit3")
    expect(player.page.locator(".hand-card").nth(2)).to_be_focused()
    press_as(player, "m", "Semicolon")
    expect(last_announcement(player)).to_contain_text("Ta main")
    press_as(player, "?", "KeyM")
    expect(player.page.get_by_role("dialog")).to_contain_text("Faire relire ta main")


@pytest.mark.parametrize("is_on", [True, False])
def test_shortcuts_can_be_switched_off_and_arrows_stay(at, is_on):
    player, record, _ = at("auction", settings={"shortcuts": is_on})
    made = player.decisions_made(record["seed"])
    player.page.keyboard.press("ArrowRight")
    expect(player.control("Coincher")).to_be_focused()
    player.page.keyboard.press("p")
    assert (player.decisions_made(record["seed"]) > made) == is_on


def test_a_key_held_down_plays_one_card(at):
    player, record, _ = at("lead", settings={"autoPlay": False})
    made = player.decisions_made(record["seed"])
    for _ in range(4):
        player.page.keyboard.down("Enter")
        player.awaited()
        player.page.locator('.hand [data-state="legal"]').first.focus()
    assert player.decisions_made(record["seed"]) == made + 1


def test_redrawing_leaves_the_focus_where_it_is(at):
    player, _, _ = at("auction")
    sheet = player.control("Feuille de marque")
    sheet.focus()
    player.page.keyboard.press("p")
    player.awaited()
    expect(sheet).to_be_focused()
    player.page.keyboard.press("Enter")
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(sheet).to_be_focused()


def test_down_from_a_composed_bid_lands_on_its_confirmation(at):
    player, _, game = at("auction")
    for key in ["ArrowDown", "Enter", "ArrowDown", "Enter", "ArrowDown"]:
        player.page.keyboard.press(key)
    expect(player.page.locator(".confirm")).to_be_focused()
    player.page.keyboard.press("Enter")
    bids = [call for call in game.deal.legal if call[0].isdigit()]
    assert player.read("games")[0]["decisions"][-1] in bids


@pytest.mark.long
def test_down_from_a_composed_coinche_lands_on_its_confirmation(at):
    player, _, _ = at("auction")
    for key in ["ArrowRight", "Enter", "ArrowDown"]:
        player.page.keyboard.press(key)
    expect(player.control("Valider coinche")).to_be_focused()


def test_a_claim_is_announced_and_every_arrow_reaches_it(at):
    player, _, _ = at("claim", by=Typist)
    for key in ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]:
        player.page.keyboard.press("1")
        player.reach(player.control("Tout est à moi"), key)
    expect(last_announcement(player)).to_contain_text("Tout est à moi")
    player.page.keyboard.press("Enter")
    expect(player.page.locator('[data-awaits="reading"]')).to_be_visible()
