"""Every claim of a reason holds at the real table, and other playouts uphold the marks."""

import random

import pytest

from coinche.review.endings import ending_of
from coinche.review.insights import insight_json, insight_of
from harness.claims import FACTS, SURE_POINTS, false_claims
from harness.mark_checks import check_game
from tests.review.positions import review


def claims_of(game):
    """For any two cards, with no playouts behind them."""
    for number, place in game.walk.choices():
        walked = game.walk.deals[number]
        view, deal = walked.view_before(place), walked.steps[place].before.deal
        trials = [(ending_of(view, walked.latest()),) * 2]
        for played in view.legal * (view.auction.turn is None):
            for better in set(view.legal) - {played}:
                if insight := insight_of(view, (played, better), trials, True):
                    reason = {"kind": "odds", "figure": None, "insight": insight_json(insight)}
                    yield deal, played, better, reason


def test_no_insight_is_contradicted_by_the_real_hands(monkeypatch):
    # Points hide those after them, so each is only sometimes borne out.
    chance = random.Random(1)
    monkeypatch.setattr(
        "coinche.review.insights.dilemma.moves_surely", lambda *_: chance.random() < 0.3
    )
    seen = set()
    for number in range(25):
        for deal, played, better, reason in claims_of(review("careless", number)):
            assert false_claims(deal, played, better, reason) == [], (deal, played, better)
            seen |= {reason["insight"]["point"], *(f["kind"] for f in reason["insight"]["known"])}
    assert seen >= {*FACTS, *SURE_POINTS} - {"top_card"}


def test_the_check_sees_a_false_fact_and_a_false_point():
    deal, played, better, reason = next(
        claim
        for claim in claims_of(review("careless", 0))
        if claim[3]["insight"]["point"] == "feeds_lost_trick"
    )
    assert false_claims(deal, better, played, reason) == ["feeds_lost_trick"]
    reason["insight"]["known"][-1]["seat"] = 2
    assert false_claims(deal, played, better, reason) == ["holds"]


@pytest.mark.long
def test_the_real_bots_uphold_the_marks_on_other_layouts():
    marks = [mark for number in range(3) for mark in check_game("test", "careless", number)[1]]
    assert sum(mark.gain_with_the_bots > 0 for mark in marks) >= 0.9 * len(marks) > 8
    assert not any(mark.false_claims for mark in marks)
