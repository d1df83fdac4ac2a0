"""The coach never contradicts itself, nor the conventions of the table."""

import pytest

from coinche.review.hints import hint_of
from coinche.review.inquiry import Inquiry
from coinche.review.judging import Hearing
from coinche.review.proof import least_cost
from tests.bots.positions import position
from tests.review.positions import TABLES, judge_at, review

NOTHING = "7S 8S QH 7H KD 8D QC 7C"

at_each_table = pytest.mark.parametrize(
    "bots", [pytest.param(TABLES[0], marks=pytest.mark.long), *TABLES[1:]]
)


def views_at(bots):
    return [
        choice.view for number in range(3) for choice in review("careless", number, bots).choices
    ]


@at_each_table
def test_a_position_has_one_best_move_and_a_mark_has_one_cost(bots):
    judge, marks = judge_at(bots), 0
    for view in views_at(bots)[:50:2]:
        hearing = Hearing(judge, view)
        assert hearing.assess(hearing.best).cost == 0
        for move in view.legal[:3]:
            judged = hearing.assess(move)
            assert (judged.better, judged.is_marked) == (hearing.best, judged.reason is not None)
            if judged.is_marked and (marks := marks + 1) <= 5:
                assert judge.assess(view, move) == judged
                assert (
                    Inquiry(view, judge.conventions, (move, judged.better)).reason()
                    == judged.reason
                )
            if judged.is_marked:
                assert judged.cost == judged.reason["gain"] >= least_cost(view)
    assert marks > 10


@at_each_table
def test_the_call_shown_as_better_keeps_the_tables_conventions(bots):
    judge = judge_at(bots)
    calls = [
        (view, judge.appraiser(view)) for view in views_at(bots) if view.auction.turn is not None
    ]
    assert sum(call != "pass" for _, call in calls) > 8
    assert all(judge.conventions.allow(view, call) for view, call in calls)


def test_an_overcall_without_the_nine_is_within_the_conventions_at_a_new_table_only():
    view = position("JH AH 8H 7H AS 8S 8D 7C", "80S")
    assert [judge_at(bots).conventions.allow(view, "90H") for bots in TABLES] == [False, True]
    assert [judge_at(bots).appraiser(view) == "90H" for bots in TABLES] == [False, True]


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


@at_each_table
def test_a_hint_is_the_best_move_and_its_rival_is_the_reviews_mark(bots):
    judge, rivals = judge_at(bots), 0
    for view in views_at(bots)[:50:2]:
        hint, usual = hint_of(view, judge), judge.conventions.classique(view)
        assert judge.assess(view, hint.move).better == hint.move
        assert hint.principle == (usual.principle if usual.move == hint.move else None)
        if hint.rival:
            assert hint.rival.is_marked
            assert judge.assess(view, hint.rival.played) == hint.rival
            rivals += 1
    assert rivals > 5


@pytest.mark.parametrize(
    ("hand", "calls", "rival"),
    [
        ("JH 9H AH 7H AS 8S 8D 7C", "pass pass pass", "pass"),
        ("AS TS QS 7H KD 8D QC 7C", "", None),
        ("9S TS QS 7H AD 8D QC 7C", "110H", "120S"),
        (NOTHING, "", None),
    ],
)
def test_a_bidding_hint_speaks_of_the_call_that_tempts(hand, calls, rival):
    found = hint_of(position(hand, calls), judge_at()).rival
    assert (found and found.played) == rival
