"""The expert's kernel, and the values that it gives for the coach."""

import struct
import subprocess
import sys
from statistics import correlation, mean

import pytest

from coinche.bots import bot_named
from coinche.deal import score_of
from coinche.errors import CoincheError
from coinche.game import new_game
from coinche.seats import side_of
from coinche_api.bots import load_bot
from coinche_api.bots.network import SCALE_UNIT, Networks
from harness.self_play import decisions
from tests.bots.positions import position
from tests.support.games import seed_number


def layer(rows, bias, scale):
    numbers = struct.pack(f"<HH{2 * len(bias)}i", len(rows), len(bias), *bias, *scale)
    return numbers + b"".join(struct.pack(f"{len(row)}b", *row) for row in rows)


TINY = (
    b"CNW1\x01\x02"
    + layer([[3, -5, 127]] + [[1, 1, 1]] * 7, [0, 1, 0], [SCALE_UNIT // 2, SCALE_UNIT, 2**31 - 1])
    + layer([[2, -1], [7, 7], [0, -128]], [1, 0], [SCALE_UNIT, SCALE_UNIT // 2])
)


def test_the_kernel_floors_and_keeps_hidden_signals_positive():
    # The hidden layer is floor(3 / 2), 0 for -4, and floor(127 × 127.99…).
    assert Networks(TINY)(0, b"\x01") == [2 * 1 + 1, (-1 - 128 * 16255) // 2]


def test_the_kernel_stays_exact_on_sums_too_large_for_a_float32():
    saturated = layer([[0] * 9] * 8, [40_000] * 9, [SCALE_UNIT] * 9)
    weights = b"CNW1\x01\x02" + saturated + layer([[127]] * 9, [0], [SCALE_UNIT])
    assert Networks(weights)(0, b"\x00") == [9 * 32767 * 127]


@pytest.mark.parametrize("weights", [b"", b"<html>", b"CNW1", TINY[:-1], TINY + b"\x00"])
def test_damaged_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weights file"):
        Networks(weights)


def test_the_engine_alone_cannot_seat_the_expert():
    with pytest.raises(CoincheError, match="needs its weights"):
        bot_named("expert")


def test_classique_does_not_import_numpy():
    code = "import sys, coinche_api.bots as b; b.load_bot('classique'); print(list(sys.modules))"
    assert "numpy" not in subprocess.check_output([sys.executable, "-c", code], text=True)


@pytest.fixture(params=["expert-1", "expert-2"])
def expert(request):
    return load_bot(request.param)


def test_a_wild_bid_is_valued_far_below_a_pass(expert):
    view = position("JH 8H 7H KS 8S 8D 7D 7C", "")
    values = dict(expert.values(view))
    assert tuple(values) == view.legal
    assert values["capotC"] < values["160H"] < values["pass"] - 200 < values["80H"]


def test_the_first_expert_values_an_opening_pass_as_if_no_bid_followed():
    assert dict(load_bot("expert-1").values(position("JH 8H 7H KS 8S 8D 7D 7C", "")))["pass"] == 0


def test_the_second_expert_expects_the_others_to_bid_after_its_pass():
    values = load_bot("expert-2").values(position("8H 7H 8S 7S 8D 7D 8C 7C", ""))
    assert dict(values)["pass"] < -30


def test_a_thrown_ten_is_valued_below_a_small_card(expert):
    values = dict(
        expert.values(position("TS 9S 7H KD 9D 8D QC 7C", "90H pass pass pass", "AS 7S 8S"))
    )
    assert values["TS"] < values["9S"] - 5


def test_the_values_of_its_cards_foretell_the_score(expert):
    foretold, scored = [], []
    for number in range(200):
        steps = list(decisions(expert, new_game(seed_number(number)).deal))
        score = score_of(steps[-1][2])
        for view, choice, _ in steps:
            if view.auction.turn is None and len(view.legal) > 1:
                side = side_of(view.seat)
                foretold.append(dict(expert.values(view))[choice.move])
                scored.append(score[side] - score[1 - side])
    assert correlation(foretold, scored) > 0.5
    assert abs(mean(foretold) - mean(scored)) < 15
