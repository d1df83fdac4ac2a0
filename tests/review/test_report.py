"""Accuracy, the parts of the margin, and hindsight, over whole games."""

from dataclasses import replace

from coinche.deal import make_move, score_of
from coinche.review.report import accuracy_of
from coinche.review.themes import CALL_THEMES
from coinche.view import view_of
from coinche_api.bots import load_bot
from tests.review.positions import review


def test_the_expert_is_the_top_of_the_scale():
    report = review("expert-2", 0).report
    assert (report.accuracy, report.bidding, report.card_play) == (1000, 1000, 1000)
    assert not any(report.costs.values())


def test_random_cards_lower_the_accuracy_of_the_card_play():
    pairs = [(review("sound", n).report, review("random cards", n).report) for n in range(8)]
    assert sum(sound.card_play > spoiled.card_play for sound, spoiled in pairs) >= 7


def test_each_point_given_away_lowers_accuracy():
    judgement = review("sound", 0).choices[0].judgement
    scale = [accuracy_of([replace(judgement, weight=weight)]) for weight in (0, 2, 9, 36, 100)]
    assert scale == [1000, 657, 444, 250, 140]
    assert accuracy_of([]) is None


def test_the_tables_own_bot_adds_nothing_to_its_cards():
    for level in ("classique-2", "expert-2"):
        game = review("sound", 1, level)
        ours, theirs = game.walk.game.totals
        assert (game.report.skill, game.report.luck) == (0, ours - theirs)
    assert sum(review("careless", number).report.skill for number in range(3)) < 0


def test_costs_are_the_marks_by_theme():
    game = review("careless", 0)
    themes = {mark.judgement.theme for mark in game.marks}
    assert {theme for theme, cost in game.report.costs.items() if cost} == themes
    for choice in game.choices:
        assert (choice.judgement.theme in CALL_THEMES) == (choice.view.auction.turn is not None)


def test_a_rescue_wins_its_deal_against_the_same_bots_and_changes_no_mark():
    bot, rescues = load_bot("classique-2"), 0
    for game in (review("careless", number) for number in range(3)):
        marks, report = list(game.marks), game.report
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
        assert (game.marks, game.report) == (marks, report)
    assert rescues > 2
