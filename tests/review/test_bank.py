"""The committed bank is what its command makes, and the coach agrees with each answer."""

import json
from collections import Counter

import pytest

from coinche.review.themes import CALL_THEMES, THEMES, theme_of
from scripts.problems.__main__ import problem_from
from scripts.problems.candidates import Candidate
from scripts.problems.proof import LAYOUTS, LEAST_LEAD, prove
from tests.review.positions import judge_at
from tests.support.bank import PROBLEMS, problems_on, view_in


def test_it_has_200_problems_over_every_theme_and_grade():
    assert len({problem["seed"] for problem in PROBLEMS}) == len(PROBLEMS) >= 200
    assert min(len(problems_on(theme)) for theme in THEMES) >= 25
    assert min(Counter(problem["grade"] for problem in PROBLEMS)[grade] for grade in (1, 2, 3)) > 20
    for theme in CALL_THEMES:
        assert sum(problem["best"] == "pass" for problem in problems_on(theme)) < 13


def test_each_answer_is_the_experts_and_every_other_choice_loses():
    for problem in PROBLEMS:
        view, best, losses = view_in(problem), problem["best"], problem["losses"]
        assert judge_at().best(view) == best
        assert theme_of(view, problem["trap"], best) == problem["theme"]
        assert min(losses.values()) >= LEAST_LEAD
        assert problem["proof"]["isCount"] or problem["proof"]["layouts"] == LAYOUTS
        if problem["theme"] in CALL_THEMES:
            assert "pass" in {best, *losses} <= set(view.legal)
        else:
            assert {best, *losses} == set(view.legal)


@pytest.mark.parametrize("theme", ["coinche", "defending", "ending"])
def test_a_problem_is_proved_again_to_the_same_figures(theme):
    problem = min(problems_on(theme), key=lambda each: len(each["losses"]))
    kept = {name: problem[name] for name in ("seed", "decisions", "best")}
    candidate = Candidate(**kept, view=view_in(problem), rivals=list(problem["losses"]))
    again = json.loads(json.dumps(problem_from(candidate, theme, judge_at())))
    assert again | {"grade": problem["grade"]} == problem


def test_a_wrong_answer_is_not_proved():
    for problem in (problems_on("trumps")[0], *problems_on("ending")[:6]):
        assert not prove(
            view_in(problem), judge_at().conventions, problem["trap"], [problem["best"]]
        )
