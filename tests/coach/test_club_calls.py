"""At a table of the club's conventions, the coach's word on a call agrees with them."""

from functools import cache

import pytest

from coinche.bidding import BIDS, bid
from coinche.bots import bot_named
from coinche.bots.club.conventions import offers_of
from coinche.bots.club.promises import Shown
from coinche.coach import Coach, club
from coinche.deal import make_move, new_deal
from coinche.dealing import deal_hands
from coinche.view import view_of
from coinche_api.bots import load_kernel
from tests.bots.positions import position
from tests.coach import study
from tests.support.games import bot_game, seed_number

NOTHING = "7S 8S QH 7H KD 8D QC 7C"
JACK_FOURTH = "JH AH 8H 7H AS 8S 8D 7C"
CLASSIQUE = bot_named("classique-2")


@pytest.fixture(scope="module")
def club_coach():
    return Coach(load_kernel("expert-1.bin"), "classique-2")


@cache
def turns_to_call():
    views = []
    for number in range(60):
        deal = new_deal(deal_hands(seed_number(number), 0), number % 4)
        while deal.auction.turn is not None:
            views.append(view_of(deal, deal.turn, (0, 0)))
            deal = make_move(deal, CLASSIQUE(views[-1]).move)
    return views


def allowed_bids(view):
    return [bid(offer.value, offer.trump) for offer in offers_of(view, Shown(view.auction))]


def test_the_tables_own_call_is_the_hint_and_is_never_marked(club_coach):
    for view in turns_to_call():
        usual = CLASSIQUE(view)
        assert club_coach.hint(view) == usual
        assert club_coach.assess(view, usual.move).verdict is None


def test_the_call_shown_as_better_is_within_the_conventions(club_coach):
    for view in turns_to_call():
        better = club_coach.assess(view, view.legal[-1]).expert
        assert better not in BIDS or better in allowed_bids(view)


def test_an_allowed_bid_breaks_no_habit():
    bids = [(view, call) for view in turns_to_call() for call in allowed_bids(view)]
    assert len(bids) > 100
    assert not [each for each in bids for habit in club.CALLING_HABITS if habit(*each)]


def test_an_overcall_without_the_nine_is_beyond_the_hand_at_an_old_table_only(club_coach):
    view = position(JACK_FOURTH, "80S")
    assert club_coach.hint(view).move == "90H"
    assert not club.bids_beyond_hand(view, "90H")
    assert Coach(load_kernel("expert-1.bin"), "classique-1").hint(view).move != "90H"


@pytest.mark.parametrize(
    ("calls", "played", "reason"),
    [
        ("", "100S", "bids_beyond_hand"),
        ("", "capotS", "bids_beyond_hand"),
        ("80H pass", "130H", "bids_beyond_hand"),
        ("90H pass", "100S", "outbids_partner"),
        ("90H", "coinche", "coinches_without_trumps"),
    ],
)
def test_a_bad_call_is_still_marked_with_its_reason(club_coach, calls, played, reason):
    assert club_coach.assess(position(NOTHING, calls), played).verdict.reason == reason


def test_a_jump_in_ones_own_suit_is_not_beyond_a_hand_that_has_the_count():
    view = position("JH 9H AH 7H AS 8S AD 7C", "80H 90S pass pass")
    assert not club.bids_beyond_hand(view, "110H")
    assert club.bids_beyond_hand(view, "140H")


def test_the_pages_review_and_hints_follow_the_games_bots():
    record = bot_game(seed_number(1), "classique-2")
    calls = [each for each in study.judge(record) if len(each["played"]) > 2]
    assert calls
    for each in calls:
        assert (each["expert"], each["verdict"]) == (each["played"], None)
        before = study.until(record, each["decision"])
        assert study.hint(before)["move"] == study.hint(before, None)["move"] == each["played"]
