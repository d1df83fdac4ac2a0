"""The order of the hand on screen."""

import random
from itertools import groupby, pairwise

from coinche.cards import DECK
from coinche.frames.arranging import arranged
from tests.support.deals import cards


def test_trumps_come_first_in_trump_order():
    hand = cards("AS JS 9S AD JD 9D TD 7C")
    assert arranged(hand, None) == list(cards("AS JS 9S AD TD JD 9D 7C"))
    assert arranged(hand[:7], "D") == list(cards("JD 9D AD TD AS JS 9S"))


def test_red_and_black_alternate_whenever_both_are_held():
    chance = random.Random(1)
    for _ in range(500):
        hand = tuple(chance.sample(DECK, chance.randint(1, 8)))
        shown = arranged(hand, chance.choice([None, *"SHDC"]))
        assert sorted(shown) == sorted(hand)
        is_red = [suit in "HD" for suit, _ in groupby(card[1] for card in shown)]
        assert len(set(is_red)) == 1 or all(a != b for a, b in pairwise(is_red))
