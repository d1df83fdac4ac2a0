"""Each problem's answer follows from its lesson's rule, and the coach agrees with it."""

import re
from collections import Counter

import pytest

from coinche.review.proof import least_cost
from coinche.review.themes import CALL_THEMES, THEMES
from scripts.problems.__main__ import FOLDER, position_of
from scripts.problems.lessons import RULES, answer_of
from scripts.problems.vetting import problem_at
from tests.bots.positions import position
from tests.review.positions import judge_at
from tests.support.bank import DAILY, PROBLEMS, problems_on


def test_the_lessons_have_200_problems_over_every_theme_and_grade():
    assert len(PROBLEMS) >= 200
    assert min(len(problems_on(theme)) for theme in THEMES) >= 25
    assert min(Counter(problem["grade"] for problem in PROBLEMS)[grade] for grade in (1, 2, 3)) > 20
    for theme in CALL_THEMES:
        assert sum(problem["best"] == "pass" for problem in problems_on(theme)) < 13


def test_the_days_have_a_year_of_their_own():
    assert len(DAILY) >= 366
    assert len({problem["seed"] for problem in PROBLEMS + DAILY}) == len(PROBLEMS + DAILY)


def test_each_rule_has_its_sentence_in_the_order_in_which_it_applies():
    texts = (FOLDER / "texts.ts").read_text(encoding="utf-8")
    rules = [rule.__name__ for theme in THEMES for rule in RULES[theme]]
    assert re.findall(r'^ {6}(\w+):\s+"', texts, re.MULTILINE) == rules


@pytest.mark.parametrize(
    ("theme", "hand", "calls", "answer"),
    [
        ("opening", "JS AS 7H 8H AD 8D 7C 8C", "", ("too_weak_to_open", "pass")),
        ("opening", "JS 8S 7S 8H 7H 8D 7C 8C", "", ("too_weak_to_open", "pass")),
        ("opening", "JS 8S 7S 8H AD 8D 7C 8C", "", ("open_at_80", "80S")),
        ("opening", "JS 9S 7S 8H AD 8D 7C AC", "", ("open_high", "100S")),
        ("supporting", "JS 8S 7H 8H AD 8D 7C 8C", "80S pass", ("raise_partner", "110S")),
        ("supporting", "JS QH 7H 8H AD 8D 7C 8C", "80S pass", ("raise_partner", "90S")),
        ("supporting", "QS 8S 7S 8H AD 8D 7C 8C", "80S 90H", ("fight_for_partner", "100S")),
        ("competing", "JS 8S 7S 8H AD 8D 7C 8C", "80H", ("overcall", "90S")),
        ("competing", "JS 8S 7S 8H AD 8D 7C 8C", "90H", ("too_weak_to_overcall", "pass")),
        ("coinche", "JS 8S 7S 8H AD 8D 7C 8C", "110S", ("coinche_on_count", "coinche")),
        ("coinche", "JS 8S 7S 8H AD 8D 7C 8C", "100S", ("too_low_to_coinche", "pass")),
    ],
)
def test_a_bidding_rule_does_what_its_sentence_says(theme, hand, calls, answer):
    assert answer_of(theme, position(hand, calls)) == answer


def test_each_answer_follows_from_its_rule_and_every_other_choice_loses():
    for problem in PROBLEMS + DAILY:
        (_, view), best, losses = position_of(problem), problem["best"], problem["losses"]
        assert answer_of(problem["theme"], view) == (problem["point"], best)
        assert judge_at().appraiser(view) == best
        assert min(losses.values()) >= least_cost(view) <= losses[problem["trap"]]
        if problem["theme"] in CALL_THEMES:
            assert "pass" in {best, *losses} <= set(view.legal)
        else:
            assert {best, *losses} == set(view.legal)


@pytest.mark.parametrize(
    "problems",
    [PROBLEMS[::26], pytest.param((PROBLEMS + DAILY)[5::12], marks=pytest.mark.long)],
    ids=["few", "more"],
)
def test_the_coach_marks_each_wrong_answer_at_its_stored_cost(problems):
    for problem in problems:
        again = problem_at(problem["theme"], *position_of(problem), judge_at())
        assert again | {"grade": problem["grade"]} == problem
