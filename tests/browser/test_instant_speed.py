"""What the table still tells when it waits for nothing."""

import pytest
from playwright.sync_api import expect

from tests.support.reviews import reckless_game
from tests.support.table import saved_game

COUNT_SOUNDS = """window.sounds = 0;
for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    source.prototype.start = () => sounds++;
}
AudioScheduledSourceNode.prototype.stop = () => {};"""
# The engine's answer is drawn only after a paint.
HOLD_ANSWERS = """const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => window.isHeld ? 0 : request(draw);"""


def test_a_move_makes_one_sound(at):
    def before(page):
        page.add_init_script(COUNT_SOUNDS)

    player, _, game = at("lead", settings={"sounds": True, "autoPlay": False}, before=before)
    earlier = player.page.evaluate("sounds")
    player.move(game.deal.hands[0][0])
    player.awaited()
    assert player.page.evaluate("sounds") == earlier + 1


def test_a_deal_passed_out_is_explained(visit):
    record = reckless_game()[0]
    player = visit("/#/libre", data={"games": [saved_game(record, 0, deals_read=0)]})
    player.awaited()
    player.press("Passer")
    expect(player.page.locator(".status")).to_contain_text("Personne n’a pris")


def test_the_players_card_is_on_the_table_before_the_answer_is_drawn(at):
    player, _, game = at("lead", before=lambda page: page.add_init_script(HOLD_ANSWERS))
    card = game.deal.hands[0][0]
    player.page.evaluate("isHeld = true")
    player.move(card)
    flown = player.card(card).locator(".card").bounding_box()
    spot = player.page.locator(".landing").bounding_box()
    assert [flown[side] for side in ("x", "y", "width")] == pytest.approx(
        [spot[side] for side in ("x", "y", "width")], abs=2
    )
