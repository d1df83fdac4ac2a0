"""The first ids' conventions, and those that all ids share. The calls come just before South's."""

import pytest

from coinche_api.bots import load_bot
from tests.bots.positions import position

STRONG_HEARTS = "JH 9H AH 8H AS AD 7D 7C"


def call(bot, hand, calls="", totals=(0, 0)):
    return bot(position(hand, calls, totals=totals)).move


@pytest.mark.parametrize(
    ("hand", "opening"),
    [
        pytest.param("JH 8H 7H AS 8S AD 7D 7C", "80H", id="the jack with winners"),
        pytest.param("9H AH 8H 7H AS 8S 7D 7C", "80H", id="the nine with winners"),
        pytest.param("JH 9H 7H TS 8S 8D 7D 7C", "90H", id="both"),
        pytest.param("JH 9H 7H AS TS 8D 7D 7C", "100H", id="both and an ace"),
        pytest.param("JH 9H 8H 7H 8S 8D 7D 7C", "100H", id="both and length"),
        pytest.param(STRONG_HEARTS, "110H", id="both, length and aces"),
        pytest.param("JH KH QH AS 8S 8D 7D 7C", "100H", id="the belote adds 20"),
        pytest.param("JH 8H 7H KS 8S 8D 7D 7C", "pass", id="the jack without winners"),
    ],
)
def test_an_opening_describes_the_hand(first_classique, hand, opening):
    assert call(first_classique, hand) == opening


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        pytest.param("JH 9S 8S 7S 8D 7D 8C 7C", "100H", id="20 for the jack"),
        pytest.param("9H 9S 8S 7S 8D 7D 8C 7C", "90H", id="10 for the nine"),
        pytest.param("7H AS 8S 7S AD 7D 8C 7C", "100H", id="10 for each ace with a trump"),
        pytest.param("AS 8S 7S AD 8D 7D 8C 7C", "pass", id="no ace without a trump"),
        pytest.param("KH QH 8S 7S 8D 7D 8C 7C", "100H", id="20 for the belote"),
        pytest.param("8H 7H 8S 7S 8D 7D 8C 7C", "pass", id="nothing for small trumps"),
    ],
)
def test_a_raise_counts_the_hands_assets(first_classique, hand, answer):
    assert call(first_classique, hand, "80H pass") == answer


def test_an_opener_does_not_count_its_hand_again(bot):
    assert call(bot, STRONG_HEARTS, "110H pass 120H pass") == "pass"


def test_a_supporter_does_not_count_its_hand_again(bot):
    assert call(bot, "JH 7H AS 7S 8D 7D 8C 7C", "80H pass 110H pass 120H pass") == "pass"


def test_it_supports_its_partner_over_an_opponent(bot):
    assert call(bot, "JH 9H 7H AD 8D 7D AC 7C", "80H 90S") in ("100H", "110H", "120H", "130H")


def test_it_does_not_bid_more_than_the_hand_promises_to_outbid(first_bot):
    assert call(first_bot, "JH AH 8H 7H AD 7D AC 7C", "80S") == "pass"


def test_it_does_not_open_capot(bot):
    assert call(bot, "JH 9H AH TH 8H AS TS AD").endswith("0H")


def test_it_bids_capot_to_outbid(first_classique):
    assert call(first_classique, "JH 9H AH TH 8H AS TS AD", "130C") == "capotH"


def test_five_small_trumps_open(bot):
    assert call(bot, "TH KH 8H 7H AH 8S 7D 7C", "pass pass pass") == "80H"


def test_the_jack_and_one_other_trump_do_not_open(bot):
    assert call(bot, "JH 7H KS 8S 8D 7D AC 7C", "pass pass pass") == "pass"


def test_it_leaves_its_partners_suit_with_an_equal_hand(bot):
    assert call(bot, "JS 9S 7S 7H 8D 7D 8C 7C", "80H pass") == "pass"


def test_it_bids_over_its_partner_with_a_clearly_better_hand(first_bot):
    assert call(first_bot, "JS 9S AS TS 8S 7S AD 7C", "80H pass") in ("100S", "110S")


def test_it_coinches_on_trumps(bot):
    assert call(bot, "JH TH 8H 7H AS 7S AD 7C", "80H") == "coinche"


def test_it_does_not_coinche_on_aces_alone(bot):
    assert call(bot, "7H AS TS AD TD AC TC 7C", "120H") == "pass"


@pytest.mark.parametrize("overbid", ["160H", "capotH"])
@pytest.mark.parametrize("trumps", ["JH 7S 7D", "9H 7H 7S", "QH 8H 7H"])
def test_it_punishes_a_wild_overbid_with_any_trump_holding(bot, overbid, trumps):
    assert call(bot, f"{trumps} 8S 9D 8D 8C 7C", overbid) == "coinche"


def test_it_surcoinches_with_points_to_spare(first_classique):
    assert call(first_classique, "JH 9H AH 8H 7H AS AD 7C", "110H coinche") == "surcoinche"
    assert call(first_classique, "JH 8H 7H AS 8S AD 7D 7C", "80H coinche") == "pass"


def test_it_does_not_raise_a_bid_that_wins_the_game(bot):
    hand = "JH 9H 7H AS 8D 7D AC 7C"
    assert call(bot, hand, "80H pass") != "pass"
    assert call(bot, hand, "80H pass", totals=(930, 500)) == "pass"


@pytest.mark.parametrize("bot_id", ["classique-1", "classique-2", "expert-1"])
def test_it_coinches_a_contract_that_would_lose_the_game(bot_id):
    """`expert-2` has no such rule: its network weighs the totals, and the score that is ranked."""
    bot, hand = load_bot(bot_id), "QH 8H 7H 8S 9D 8D 8C 7C"
    assert call(bot, hand, "90H") == "pass"
    assert call(bot, hand, "90H", totals=(500, 930)) == "coinche"


def test_it_does_not_coinche_when_defeating_the_contract_wins_anyway(bot):
    assert call(bot, "JH TH 8H 7H AS 7S AD 7C", "80H", totals=(800, 700)) == "pass"


def test_it_overcalls_less_when_defending_is_enough(first_classique):
    hand = "JH 9H 7H 8S 7S 8D 7D 7C"
    assert call(first_classique, hand, "80S") == "90H"
    assert call(first_classique, hand, "80S", totals=(970, 500)) == "pass"
