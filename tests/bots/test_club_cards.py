"""The second ids' habits, and `classique-2`'s principles. Hearts are trumps throughout."""

import pytest

from coinche.bots.knowledge import habits
from coinche.bots.second.inference import SecondReading
from coinche.bots.second.manners import breaches
from tests.bots.positions import position

FIRST_TAKES = "90H pass pass pass"
SECOND_TAKES = "pass 90H pass pass pass"
THIRD_TAKES = "pass pass 90H pass pass pass"
PARTNER_BID_DIAMONDS = "pass pass 80D 90H pass pass pass"


@pytest.fixture
def check(club_bot):
    def check(view, *, sound, unsound, breach):
        assert club_bot(view).move in sound.split()
        assert unsound in view.legal
        assert breach in breaches(SecondReading(view), unsound)

    return check


def test_a_taker_with_the_jack_opens_with_a_trump(check):
    view = position("JH 8H 7H AS TS 8D 7D 7C", "80H pass pass pass")
    check(view, sound="JH 8H 7H", unsound="AS", breach=habits.opens_without_trump)


def test_it_leads_the_jack_before_the_nine(check):
    view = position("JH 9H 8H 7H AS 7S 8D 7C", FIRST_TAKES)
    check(view, sound="JH", unsound="9H", breach=habits.leads_under_master_trump)


def test_it_leads_trump_to_its_partners_contract(check):
    view = position("QH 7H KS 8S 9D 8D QC 7C", THIRD_TAKES)
    check(view, sound="QH 7H", unsound="8S", breach=habits.withholds_trump_from_partner)


def test_it_throws_no_ace_on_a_lost_trick(check):
    view = position("AS KS 9S AD 9D 8D QC 7C", FIRST_TAKES, "JH 7H 8H")
    check(view, sound="KS 9S 9D 8D QC 7C", unsound="AD", breach=habits.throws_ace)


def test_it_calls_for_no_suit_without_its_ace(check):
    view = position("QS 8S 7S KD 9D 8D QC 7C", FIRST_TAKES, "JH 7H")
    check(view, sound="QS KD QC", unsound="7S", breach=habits.signals_falsely)


def test_it_would_rather_call_falsely_than_ruff_its_partners_ace(club_bot):
    view = position("QH 8H 7H 9D 8D 7D 8C 7C", FIRST_TAKES, "7S AS 8S")
    assert club_bot(view).move[1] != "H"
    assert breaches(SecondReading(view), "7C") == []


@pytest.mark.parametrize(
    ("hand", "calls", "play", "move", "principle"),
    [
        ("JH 9H 8H 7H AS 7S 8D 7C", FIRST_TAKES, "", "JH", "draw_trumps"),
        ("QH 7H KS 8S 9D 8D QC 7C", THIRD_TAKES, "", "7H", "lead_trump_to_partner"),
        ("9H AH 8H 7H AS 7S 8D 7C", "80H pass pass pass", "", "7H", "force_out_master_trump"),
        ("QH 7H KS 8S 9D 8D QC 7C", PARTNER_BID_DIAMONDS, "", "9D", "lead_partners_suit"),
        ("QH 7H AS TS 7S AD TD 7C", SECOND_TAKES, "", "AD", "cash_master"),
        ("QH 7H TS 8S 7D TC 8C 7C", SECOND_TAKES, "", "8C", "lead_low"),
        ("7H 8S 7S 9D 8D QC 7C", SECOND_TAKES, "AS 9S JD JS", "7S", "give_partner_a_ruff"),
        (
            "7H 8H KS 9S QD 8D",
            FIRST_TAKES,
            "JH QH 7S KH / 9H TH 8C AH",
            "9S",
            "answer_partners_call",
        ),
        ("TS 9S 7H KD 9D 8D QC 7C", FIRST_TAKES, "7S AS 8S", "TS", "load_partners_trick"),
        ("AS 8S 7S KD 9D 8D QC 7C", FIRST_TAKES, "JH 7H", "7S", "show_ace"),
        ("AS 9S 7H KD 9D 8D QC 7C", SECOND_TAKES, "7S TS 8S", "9S", "leave_trick_to_partner"),
        ("JH KH 8H KD 9D 8D QC 7C", "80H pass pass pass", "7H", "8H", "wait_with_master_trump"),
        ("AS 9S 7H KD 9D 8D QC 7C", SECOND_TAKES, "7S", "9S", "keep_ace_for_the_ten"),
        ("TS 9S 7H KD 9D 8D QC 7C", FIRST_TAKES, "KS 7S 8S", "TS", "win_trick"),
        ("QS 9S 7S KD 9D 8D QC 7C", FIRST_TAKES, "AS", "7S", "play_low"),
    ],
)
def test_classique_names_the_principle_behind_its_card(
    classique, hand, calls, play, move, principle
):
    choice = classique(position(hand, calls, play))
    assert (choice.move, choice.principle) == (move, principle)


def test_classique_does_not_lead_a_ten_into_a_ruff(classique):
    view = position("TS 7H 9D 8D QC 7C", SECOND_TAKES, "AS 8H 7S 8S / 7D JD QD AD")
    assert classique(view).move != "TS"
