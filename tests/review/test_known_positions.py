"""Positions on which a club player knows what the coach should say."""

import pytest

from coinche.review.hindsight import rescue_of
from tests.review.positions import TABLES, deal_after, judge_at, reason, south_sees, walk_through

OVERCALLED = (
    "JS AS JD 9H AD TS AC KS",
    "8H 8C 7D KC 9S QH 8S TD",
    "JC 8D QD TH TC QC 7C 7S",
    "7H 9C 9D QS AH JH KH KD",
)


@pytest.mark.parametrize("bots", TABLES)
def test_an_overcall_on_jack_fourth_and_two_aces_is_approved(bots):
    judgement = judge_at(bots).assess(south_sees(OVERCALLED, 2, "80H", (824, 885)), "90S")
    assert (judgement.is_marked, judgement.cost) == (False, 0)


@pytest.mark.parametrize("bots", TABLES)
def test_the_ten_makes_exactly_100_and_the_king_leaves_94(bots):
    hands = (
        "9H AC TS AD AH QS KS 8S",
        "JD 7H 7S 7D QD TD JH 9C",
        "AS KH 8D KC TC KD 8H 8C",
        "7C QC 9D JS QH TH 9S JC",
    )
    cards = "QC AC 9C TC 8S 7S AS 9S JC QS 7H KC AH JH KH QH AD 7D KD 9D 9H TD 8H TH 7C"
    view = south_sees(hands, 2, f"pass 100S pass pass pass {cards}", (304, 574))
    judgement = judge_at(bots).assess(view, "KS")
    assert (judgement.better, judgement.is_marked, judgement.theme) == ("TS", True, "ending")
    found = reason(view, "KS", "TS", bots)
    assert (found["kind"], found["points"], found["contract"]) == ("count", (94, 100), 100)
    # Only if Odette must throw her jack of diamonds, which South cannot know.
    assert (found["cases"], found["layouts"]) == (1, 3)


def test_a_calls_reason_holds_both_suits_cards_promises_and_odds():
    hands = (
        "8D QC AC 9C AH JD TH 7D",
        "9D QS TD 7H JH QD AD AS",
        "JC KD QH 7S 8C JS 9S 8S",
        "9H 8H 7C KH KC TC TS KS",
    )
    clubs, diamonds = reason(south_sees(hands, 3, "", (304, 836)), "80C", "80D")["calls"]
    assert (clubs["trumps"], clubs["side_aces"]) == (["9C", "AC", "QC"], 1)
    assert (diamonds["trumps"], diamonds["side_aces"]) == (["JD", "8D", "7D"], 2)
    assert clubs["promise"] == diamonds["promise"] == ("opening", 80)
    assert 0 < clubs["made"] / clubs["played"] < diamonds["made"] / diamonds["played"]


def test_hindsight_finds_the_jack_of_diamonds():
    deal = deal_after(OVERCALLED, 2, "")
    walk = walk_through(deal, (824, 885), "classique-1", "90S 9H TS JS AC AD")
    assert walk.deals[0].margin() == -252
    rescue = rescue_of(walk, 0, judge_at("classique-1"))
    assert (rescue.move, walk.deals[0].steps[rescue.place].move) == ("JD", "AD")
    assert rescue.line.margin() > 0


@pytest.mark.parametrize("bots", TABLES)
def test_of_four_jacks_the_trump_is_the_best_whatever_was_played(bots):
    hands = (
        "JD 9C QH AC TS JH JS JC",
        "7D AS 7S QS 9H KS QC 8D",
        "7C 8H 8S KC TC 7H AD 9S",
        "KH 8C 9D AH TD TH KD QD",
    )
    view = south_sees(hands, 3, "90C pass 100C pass pass pass")
    judged = {card: judge_at(bots).assess(view, card) for card in view.legal}
    assert (judged["JC"].is_marked, judged["JC"].cost) == (False, 0)
    assert {each.better for each in judged.values()} == {"JC"}
