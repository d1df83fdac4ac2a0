"""Positions in which earlier ids let their partner down. A sure one has no other good answer."""

import json
from functools import reduce
from itertools import permutations
from pathlib import Path

import pytest

from coinche.cards import SUITS, in_deck_order
from coinche.deal import make_move, new_deal
from coinche.view import view_of

LINES = Path(__file__).with_name("cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def check(bot, case):
    for order in permutations(SUITS):
        renaming = str.maketrans("".join(SUITS), "".join(order))
        hands = tuple(in_deck_order(hand.translate(renaming).split()) for hand in case["hands"])
        moves = case["moves"].translate(renaming).split()
        deal = reduce(make_move, moves, new_deal(hands, case["dealer"]))
        right = [move.translate(renaming) for move in case["right"]]
        assert bot(view_of(deal, deal.turn, (0, 0))).move in right, order


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["habit"])
def test_classique_is_right_in_every_order_of_the_suits(classique, case):
    check(classique, case)


@pytest.mark.parametrize("case", [c for c in CASES if c["sure"]], ids=lambda case: case["habit"])
def test_the_expert_is_right_in_every_order_of_the_suits_where_that_is_sure(expert, case):
    check(expert, case)
