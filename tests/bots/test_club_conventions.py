"""What the second ids may bid, and what they do bid. The calls come just before South's."""

import pytest

from coinche.bidding import bid
from coinche.bots.second.conventions import offers_of
from coinche.bots.second.promises import Shown, promises_of
from tests.bots.positions import position

NO_LOSER = "JH 9H AH TH 8H AS TS AD"


def call(bot, hand, calls="", totals=(0, 0)):
    return bot(position(hand, calls, totals=totals)).move


@pytest.mark.parametrize(
    ("calls", "promise"),
    [
        ("90H", ("opening", 90)),
        ("80S 90H", ("overcall", 30)),
        ("80S 100H", ("opening", 100)),
        ("80S pass 100H", ("opening", 100)),
        ("80H pass 100H", ("raise", 20)),
        ("80H 90S 100H", ("compete", 20)),
        ("80H 90S 110H", ("raise", 30)),
        ("80H 90S pass pass 100H", ("rebid", 40)),
        ("80H pass 90H 100S 110H", ("rebid", 40)),
        ("80H pass 90H pass 100H", ("again", 0)),
        ("80S capotH", ("capot", 0)),
    ],
)
def test_a_bid_is_read_at_its_place_in_the_auction(calls, promise):
    auction = position("JH 8H 7H AS 8S AD 7D 7C", calls).auction
    assert promises_of(auction)[-1] == promise


@pytest.mark.parametrize(
    ("hand", "calls", "allowed"),
    [
        pytest.param("JH 8H 7H AS 8S AD 7D 7C", "", "80H", id="no free 90 without the nine"),
        pytest.param("JH 8H 7H AS 8S AD 7D 7C", "80S", "90H", id="a forced bid promises less"),
        pytest.param("JH 8H 7H KS 8S 8D 7D 7C", "80S", "", id="but it promises its count"),
        pytest.param("JH 9H 7H AS TS 8D 7D 7C", "", "80H 90H 100H", id="both and an ace"),
        pytest.param("JH AH TH 8H 7H AS 7D 7C", "", "80H 90H 100H", id="the jack fifth stops"),
        pytest.param("JH 9H AS AD 8D AC 8C 7S", "", "80H 90H", id="two trumps stop at 90"),
        pytest.param("KH QH 8H 7H AS 8S 7D 7C", "", "80H 100H", id="the belote, without the jack"),
        pytest.param("TH 8H 7H AD 8D 7D 8C 7C", "80H pass", "90H", id="a third trump: no raise"),
        pytest.param("TH 8H 7H AD 8D 7D 8C 7C", "80H 90S", "100H", id="but it competes"),
        pytest.param("JH 9H 8H 7H AS 8D 7D 7C", "90H 100S pass pass", "110H", id="pushed"),
        pytest.param("JH 9H 7H KS 8S 8D 7D 7C", "90H 100S pass pass", "", id="nothing in hand"),
        pytest.param("JH 9H AH 8H AS AD 7D 7C", "90H pass 100H pass", "", id="over the partner"),
        pytest.param("JH 8H AS AD 7D AC 8C 7C", "110H 160S", "capotH", id="a capot in two hands"),
        pytest.param("JH 8H AS AD 7D AC 8C 7C", "100H 160S", "", id="an ace short of it"),
        pytest.param("JH TH 8H 7H AS 7S AD 7C", "80H", "", id="never the opponents' trump"),
        pytest.param(NO_LOSER, "80H coinche", "", id="nothing after a coinche"),
    ],
)
def test_the_conventions_allow_these_bids_and_no_other(hand, calls, allowed):
    view = position(hand, calls)
    offers = offers_of(view, Shown(view.auction))
    assert [bid(offer.value, offer.trump) for offer in offers] == allowed.split()


@pytest.mark.parametrize(
    ("hand", "calls", "move", "principle"),
    [
        ("JH 8H 7H AS 8S AD 7D 7C", "", "80H", "open_best_suit"),
        ("JH 9H 7H TS 8S TD 7D 7C", "", "90H", "open_best_suit"),
        ("JH 9H AH 8H AS AD 7D 7C", "", "120H", "open_best_suit"),
        ("JH KH QH AS 8S 8D 7D 7C", "", "100H", "open_best_suit"),
        ("JH 8H 7H KS 8S 8D 7D 7C", "", "pass", "nothing_to_add"),
        ("JH 9S 8S 7S 8D 7D 8C 7C", "80H pass", "100H", "support_partner"),
        ("9H 9S 8S 7S 8D 7D 8C 7C", "80H pass", "90H", "support_partner"),
        ("7H AS 8S 7S AD 7D 8C 7C", "80H pass", "100H", "support_partner"),
        ("AS 8S 7S AD 8D 7D 8C 7C", "80H pass", "pass", "nothing_to_add"),
        ("JH 8H AS AD 7D AC 8C 7C", "110H 160S", "capotH", "capot_to_outbid"),
        ("JH 9H AH 8H 7H AS AD 7C", "110H coinche", "surcoinche", "surcoinche_with_margin"),
    ],
)
def test_classique_names_the_principle_behind_its_call(classique, hand, calls, move, principle):
    choice = classique(position(hand, calls))
    assert (choice.move, choice.principle) == (move, principle)


@pytest.mark.parametrize(
    ("hand", "calls", "move", "principle"),
    [
        ("JH AH 8H 7H AD 7D 8C 7C", "80S", "90H", "overcall"),
        ("TH 8H 7H AD 8D 7D 8C 7C", "80H 90S", "100H", "compete_with_fit"),
        ("JH 9H 8H 7H AS AD 7D 7C", "80H 90S pass pass", "100H", "bid_again_when_pushed"),
        (NO_LOSER, "90C", "capotH", "capot_to_outbid"),
        ("JH 8H 7H AS 8S AD 7D 7C", "80H coinche", "pass", "nothing_to_add"),
    ],
)
def test_both_levels_fight_for_the_contract_within_reason(club_bot, hand, calls, move, principle):
    choice = club_bot(position(hand, calls))
    assert (choice.move, choice.principle) == (move, principle)


@pytest.mark.parametrize(
    "calls", ["160H pass", "80H pass 90H pass 120H pass", "80H 90S 100H 110S 150H pass"]
)
def test_it_does_not_follow_a_partner_who_overbids(club_bot, calls):
    assert call(club_bot, "9H 8H 7H AS 8D 7D KC 7C", calls) == "pass"


def test_it_bids_over_its_partner_with_a_clearly_better_hand(club_bot):
    assert call(club_bot, "JS 9S AS TS 8S 7S AD 7C", "80H pass") in ("100S", "110S", "120S", "130S")


def test_classique_overcalls_less_when_defending_is_enough(classique):
    hand = "JH 8H 7H AS 7S 8D 7D 7C"
    assert call(classique, hand, "80S") == "90H"
    assert call(classique, hand, "80S", totals=(970, 500)) == "pass"


def test_classique_coinches_more_readily_when_it_trails(classique):
    calls = {
        hand: [call(classique, hand, "100H", totals) for totals in ((0, 300), (0, 0), (300, 0))]
        for hand in ("QH 8H 7H AS 7S AD 8C 7C", "TH 8H 7H AS TS AD 8C 7C")
    }
    assert list(calls.values()) == [["coinche", "pass", "pass"], ["coinche", "coinche", "pass"]]
