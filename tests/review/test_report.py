"""Accuracy, the parts of the margin, and hindsight, over whole games."""

from dataclasses import replace

import pytest

from coinche.deal import make_move, score_of
from coinche.review.report import accuracy_of, report_of
from coinche.review.stand_ins import luck_of
from coinche.review.themes import CALL_THEMES
from coinche.view import view_of
from coinche_api.bots import load_bot
from tests.review.positions import review


def test_the_expert_is_the_top_of_the_scale():
    report = report_of(review("expert-2", 0).judgements())
    assert (report.accuracy, report.bidding, report.card_play) == (1000, 1000, 1000)
    assert not any(report.costs.values())


@pytest.mark.long
def test_random_cards_lower_the_accuracy_of_the_card_play():
    pairs = [
        [report_of(review(player, n).judgements()) for player in ("sound", "random cards")]
        for n in range(8)
    ]
    assert sum(sound.card_play > spoiled.card_play for sound, spoiled in pairs) >= 7


@pytest.mark.long
def test_each_point_given_away_lowers_accuracy():
    judgement = review("careless", 0).judgements()[0]
    scale = [accuracy_of([replace(judgement, weight=weight)]) for weight in (0, 2, 9, 36, 100)]
    assert scale == [1000, 657, 444, 250, 140]
    assert accuracy_of([]) is None


@pytest.mark.parametrize("bots", ["classique-1", "classique-2", "expert-2", "expert-3"])
def test_the_tables_own_bot_scores_what_its_stand_in_does(bots):
    game = review("sound", 1, bots)
    assert game.stand_ins()[bots.partition("-")[0]] == game.margin


@pytest.mark.parametrize(
    ("margins", "luck"), [([300, 120], 120), ([-300, -120], -120), ([-655, 289], 0)]
)
def test_luck_is_what_both_levels_win_or_lose(margins, luck):
    assert luck_of(margins) == luck


def test_costs_are_the_marks_by_theme():
    game = review("careless", 0)
    costs = report_of(game.judgements()).costs
    assert {theme for theme in costs if costs[theme]} == {mark.theme for _, mark in game.marks()}
    for choice, judgement in zip(game.choices, game.judgements(), strict=True):
        assert (judgement.theme in CALL_THEMES) == (choice.view.auction.turn is not None)


def test_a_rescue_wins_its_deal_against_the_same_bots():
    bot, rescues = load_bot("classique-2"), 0
    for game in (review("careless", number) for number in range(3)):
        for number, real in enumerate(game.walk.deals):
            rescue = game.rescue_of(number)
            if rescue is None:
                continue
            assert real.margin() < 0
            assert rescue.move != real.steps[rescue.place].move
            deal = real.steps[rescue.place].before.deal
            for step in rescue.line.steps[rescue.place :]:
                view = view_of(deal, deal.turn, real.start.totals)
                deal = make_move(deal, step.move if deal.turn == 0 else bot(view).move)
            ours, theirs = score_of(deal)
            assert ours - theirs == rescue.line.margin() > 0
            rescues += 1
    assert rescues > 2
