"""Games on which a coach can say something false."""

import json
from functools import cache
from pathlib import Path

import pytest

from coinche.record import record_from_json
from coinche.review.stand_ins import luck_of
from harness.claims import false_claims
from harness.players import review_of

LINES = Path(__file__).with_name("games.jsonl").read_text(encoding="utf-8").splitlines()
GAMES = {each["name"]: each for each in map(json.loads, LINES)}


@cache
def reviewed(name):
    review = review_of(record_from_json(GAMES[name]["record"]))
    at = [each for each in review.choices if each.decision == GAMES[name]["decision"]]
    return review, at and at[0]


def deal_at(review, choice):
    number, place = review.walk.place_of(choice.decision)
    return review.walk.deals[number].steps[place].before.deal


def test_the_last_trump_is_not_said_to_lose_the_trick_that_it_wins():
    review, choice = reviewed("last_trump")
    mark, deal = review.judgement_of(choice), deal_at(review, choice)
    assert mark.reason["insight"]["point"] == "no_trump_to_draw"
    assert false_claims(deal, mark.played, mark.better, mark.reason) == []
    never = {"kind": "set_up", "about": mark.played, "times": [0, mark.reason["layouts"]]}
    assert false_claims(deal, mark.played, mark.better, mark.reason | never) == ["set_up"]


@pytest.mark.parametrize("name", ["master_nine", "disowned"])
def test_what_only_the_network_convicts_is_not_marked(name):
    review, choice = reviewed(name)
    assert review.judge.appraiser.appraise(choice.view).losses[choice.played] >= 38
    judgement = review.judgement_of(choice)
    assert (judgement.is_marked, judgement.reason) == (False, None)


def test_a_losing_coinche_is_refused_as_an_answer():
    review, choice = reviewed("coinche")
    assert review.judge.assess(choice.view, "coinche").is_marked


@pytest.mark.parametrize("name", ["wild_bids", "winnable"])
def test_the_cards_are_not_blamed_for_deals_that_a_bot_wins(name):
    review, _ = reviewed(name)
    margins = list(review.stand_ins().values())
    assert review.margin < -900
    assert max(margins) > 0
    assert luck_of(margins) >= 0
