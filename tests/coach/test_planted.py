"""A short run of `python -m benchmarks.coach`, on seeds of its own."""

import random
from itertools import islice

import pytest

from coinche.bots.second import classique
from coinche.deal import make_move, moves_of, new_deal
from coinche.view import view_of
from harness.planting import BLUNDERS, run_trial, todays_coach
from harness.redeals import redealt


@pytest.fixture(scope="module")
def trials():
    levels = ("classique-2", "expert-2")
    return [run_trial("test", n, levels[n % 2], todays_coach()) for n in range(len(BLUNDERS))]


def test_most_planted_blunders_are_among_the_three_costliest(trials):
    assert sum(trial.confirmed.is_in_top_three for trial in trials) >= 0.8 * len(trials)


def test_few_of_classiques_moves_are_marked_and_none_of_the_experts(trials):
    classiques, experts = (
        [choice.cost > 0 for trial in trials[first::2] for choice in trial.ordinary]
        for first in (0, 1)
    )
    assert 0 < sum(classiques) <= 0.05 * len(classiques)
    assert (sum(experts), len(experts) > 200) == (0, True)


def test_a_redeal_allows_the_same_moves_and_shows_the_player_the_same(trials):
    for choice in trials[0].ordinary:
        real = choice.game.deal
        for other in islice(redealt(choice.game, random.Random(0), classique.choose), 2):
            deal = new_deal(other.dealt, other.dealer)
            for move in moves_of(real):
                deal = make_move(deal, move)
            assert view_of(deal, 0, (0, 0)) == view_of(real, 0, (0, 0))
