"""The coach never contradicts itself, nor the conventions of the table."""

import pytest

from coinche.review.hints import hint_of
from tests.bots.positions import position
from tests.review.positions import TABLES, judge_at, review

NOTHING = "7S 8S QH 7H KD 8D QC 7C"


def views_at(bots):
    return [
        choice.view for number in range(3) for choice in review("careless", number, bots).choices
    ]


@pytest.mark.parametrize("bots", TABLES)
def test_what_is_recommended_costs_nothing_and_what_is_accepted_costs_less_than_any_mark(bots):
    judge, with_both = judge_at(bots), 0
    for view in views_at(bots):
        judged = {move: judge.assess(view, move) for move in view.legal[:12]}
        for each in judged.values():
            assert judge.assess(view, each.better).cost == 0
            assert (each.better == each.played) == (each.cost == 0)
        marked, accepted = (
            [each.cost for each in judged.values() if each.is_marked == wanted] for wanted in (1, 0)
        )
        if marked and accepted:
            assert max(accepted) < min(marked)
            with_both += 1
    assert with_both > 30


@pytest.mark.parametrize("bots", TABLES)
def test_the_call_shown_as_better_keeps_the_tables_conventions(bots):
    judge = judge_at(bots)
    calls = [(view, judge.best(view)) for view in views_at(bots) if view.auction.turn is not None]
    assert sum(call != "pass" for _, call in calls) > 8
    assert all(judge.conventions.allow(view, call) for view, call in calls)


def test_an_overcall_without_the_nine_is_within_the_conventions_at_a_new_table_only():
    view = position("JH AH 8H 7H AS 8S 8D 7C", "80S")
    assert [judge_at(bots).conventions.allow(view, "90H") for bots in TABLES] == [False, True]
    assert [judge_at(bots).best(view) == "90H" for bots in TABLES] == [False, True]


@pytest.mark.parametrize(
    ("calls", "played", "theme"),
    [
        ("", "100S", "opening"),
        ("", "capotS", "opening"),
        ("80H pass", "130H", "supporting"),
        ("90H pass", "100S", "supporting"),
        ("90H", "110S", "competing"),
        ("90H", "coinche", "coinche"),
    ],
)
def test_a_call_on_nothing_is_marked_and_breaks_its_promise(calls, played, theme):
    view = position(NOTHING, calls)
    judgement = judge_at().assess(view, played)
    assert (judgement.is_marked, judgement.better, judgement.theme) == (True, "pass", theme)
    assert not judge_at().conventions.allow(view, played)


@pytest.mark.parametrize("bots", TABLES)
def test_a_hint_costs_nothing_and_its_rival_is_a_mark(bots):
    judge, rivals = judge_at(bots), 0
    for view in views_at(bots):
        hint, usual = hint_of(view, judge), judge.conventions.classique(view)
        assert judge.assess(view, hint.move).cost == 0
        assert hint.principle == (usual.principle if usual.move == hint.move else None)
        if hint.rival:
            assert judge.assess(view, hint.rival).is_marked
            rivals += 1
    assert rivals > 30
