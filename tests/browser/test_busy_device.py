"""A slow device hears of an input late. What counts is when the input was made."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.test_stray_input import decisions, spot
from tests.support.table import Toucher

LONG = pytest.mark.long
BY_HAND = {"autoPlay": False}
KEYS = {"Enter": "\r", " ": " ", "p": "p"}


class BusyDevice:
    """Throttles the processor, and makes inputs that bear the time at which they were made."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})

    def tap(self, place, at):
        for kind, points in [("touchStart", [{"x": place[0], "y": place[1]}]), ("touchEnd", [])]:
            event = {"type": kind, "touchPoints": points, "timestamp": at}
            self.devtools.send("Input.dispatchTouchEvent", event)

    def strike(self, key, at):
        for event in [{"type": "keyDown", "text": KEYS[key]}, {"type": "keyUp"}]:
            self.devtools.send("Input.dispatchKeyEvent", event | {"key": key, "timestamp": at})

    def press_twice(self, how, place, between):
        """The second is made 120 ms after the first, and heard once `between` has returned."""
        began = time.time()
        press, what = (self.tap, place) if how == "tap" else (self.strike, how)
        press(what, began)
        between()
        press(what, began + 0.12)


def note_clicks(page):
    """Ahead of the page's own listeners, which may stop a click."""
    page.add_init_script(
        """window.clicked = [];
        addEventListener('click', ({ target }) => clicked.push(target.textContent), true);"""
    )


def clicked(player, count):
    """A tap's click comes some time after its touch."""
    player.page.wait_for_function("count => clicked.length >= count", arg=count)
    return player.page.evaluate("clicked")


def next_turn(player):
    return lambda: expect(player.page.locator('[data-awaits="decision"]')).to_be_visible()


@pytest.mark.parametrize("how", ["tap", "Enter", pytest.param(" ", marks=LONG)])
def test_a_double_press_on_the_next_deal_does_not_pass_in_it(at, how):
    player, _, _ = at("result", by=Toucher, settings=BY_HAND, before=note_clicks)
    made = decisions(player)
    # Whatever the layout, "Passer" comes where the button was.
    for rule in (
        ".table:has(.pass) :not(.pass) { pointer-events: none; }",
        ".pass { pointer-events: auto; }",
        ".pass::after { content: ''; position: fixed; inset: -100vmax; }",
    ):
        player.page.evaluate("rule => document.styleSheets[0].insertRule(rule)", rule)
    place = spot(player.control("Donne suivante"))
    BusyDevice(player.page).press_twice(how, place, next_turn(player))
    assert clicked(player, 2) == ["Donne suivante", "Passer"]
    assert decisions(player) == made
    player.page.keyboard.press("p")
    assert decisions(player) == [*made, "pass"]


@LONG
@pytest.mark.parametrize(("moment", "key"), [("lead", "Enter"), ("first-of-two-passes", "p")])
def test_a_double_stroke_makes_one_move(at, moment, key):
    player, _, _ = at(moment, settings=BY_HAND)
    made = decisions(player)
    player.page.locator(".pass, .hand-card").first.focus()
    BusyDevice(player.page).press_twice(key, None, next_turn(player))
    assert len(decisions(player)) == len(made) + 1


@LONG
def test_a_double_enter_on_a_claim_does_not_skip_the_result(at):
    player, _, _ = at("claim")
    result = player.page.locator(".deal-result")
    player.control("Tout est à moi").focus()
    BusyDevice(player.page).press_twice("Enter", None, result.wait_for)
    assert result.is_visible()


@LONG
def test_a_key_struck_before_the_turn_came_does_not_play_in_it(at):
    player, _, _ = at("result")
    made = decisions(player)
    player.page.keyboard.press("s")
    struck = time.time()
    device = BusyDevice(player.page)
    player.press("Donne suivante")
    next_turn(player)()
    for key in ("Enter", "p"):
        device.strike(key, struck)
    assert decisions(player) == made


@LONG
def test_inputs_stamped_by_another_clock_are_still_taken(at):
    player, _, _ = at("auction", by=Toucher, settings=BY_HAND, before=note_clicks)
    made = decisions(player)
    BusyDevice(player.page).tap(spot(player.control("Passer")), time.time() - 60)
    assert clicked(player, 1) == ["Passer"]
    assert decisions(player) == [*made, "pass"]
