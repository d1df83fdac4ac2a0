"""A short run of `python -m benchmarks.coach`, on seeds of its own."""

import random
from itertools import islice

import pytest

from coinche.bots.second import classique
from coinche.deal import make_move, moves_of, new_deal
from coinche.game import new_game
from coinche.view import view_of
from harness.planting import BLUNDERS, LEAST_LOSS, run_trial, turns_from
from harness.players import seed_of
from harness.redeals import redealt
from tests.review.positions import review


@pytest.mark.long
def test_most_planted_blunders_are_among_the_three_costliest_and_false_ones_are_not_marked():
    levels = ("classique-2", "expert-2")
    planted = [run_trial("test", n, levels[n % 2]) for n in range(2 * len(BLUNDERS))]
    real = [each for each in planted if each.lasting_loss >= LEAST_LOSS]
    assert sum(each.is_in_top_three for each in real) >= 0.8 * len(real) > len(BLUNDERS)
    assert {each.is_marked for each in planted if each.lasting_loss <= 0} == {False}


@pytest.mark.long
def test_few_of_classiques_moves_are_marked_and_fewer_of_the_experts():
    classiques, experts = (
        [each.is_marked for number in range(5) for each in review(player, number).judgements()]
        for player in ("sound", "expert-2")
    )
    assert sum(experts) < sum(classiques) <= 0.05 * len(classiques)
    assert sum(experts) <= 0.01 * len(experts) > 2


def test_a_redeal_allows_the_same_moves_and_shows_the_player_the_same():
    for choice in turns_from(new_game(seed_of("test", 0)), classique.choose):
        real = choice.game.deal
        for other in islice(redealt(choice.game, random.Random(0), classique.choose), 2):
            deal = new_deal(other.dealt, other.dealer)
            for move in moves_of(real):
                deal = make_move(deal, move)
            assert view_of(deal, 0, (0, 0)) == view_of(real, 0, (0, 0))
