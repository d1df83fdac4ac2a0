"""A short run of `python -m benchmarks.coach`, on seeds of its own."""

import random
from functools import cache
from itertools import islice

import pytest

from benchmarks.coach.planting import BLUNDERS, first_coach, run_trial, todays_coach
from benchmarks.coach.playouts import redealt
from coinche.bots import classique
from coinche.deal import make_move, moves_of, new_deal
from coinche.view import view_of


@cache
def trials_of(critic, generation):
    levels = (f"classique-{generation}", f"expert-{generation}")
    return [run_trial("test", n, levels[n % 2], critic()) for n in range(len(BLUNDERS))]


@pytest.fixture(params=[(first_coach, 1), (todays_coach, 2)], ids=["Coach", "Judge"])
def trials(request):
    return trials_of(*request.param)


def test_most_planted_blunders_are_among_the_three_costliest(trials):
    assert sum(trial.confirmed.is_in_top_three for trial in trials) >= 0.8 * len(trials)


def test_few_of_classiques_moves_are_marked_and_none_of_the_experts(trials):
    classiques, experts = (
        [choice.cost > 0 for trial in trials[first::2] for choice in trial.ordinary]
        for first in (0, 1)
    )
    assert 0 < sum(classiques) <= 0.05 * len(classiques)
    assert (sum(experts), len(experts) > 200) == (0, True)


def test_a_hint_is_classiques_move_unless_that_would_be_marked(coach):
    for choice in [choice for trial in trials_of(first_coach, 1)[::2] for choice in trial.ordinary]:
        view = view_of(choice.game.deal, 0, choice.game.totals)
        hint = coach.hint(view)
        assert coach.assess(view, hint.move).verdict is None
        assert (hint == classique.choose(view)) == (choice.cost == 0)


def test_a_redeal_allows_the_same_moves_and_shows_the_player_the_same():
    for choice in trials_of(first_coach, 1)[0].ordinary:
        real = choice.game.deal
        for other in islice(redealt(choice.game, random.Random(0), classique.choose), 2):
            deal = new_deal(other.dealt, other.dealer)
            for move in moves_of(real):
                deal = make_move(deal, move)
            assert view_of(deal, 0, (0, 0)) == view_of(real, 0, (0, 0))
