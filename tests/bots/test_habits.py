"""One position for each habit of the card play. Hearts are trumps throughout.

Both levels must find a sound card, and the audit's rule must flag the unsound one.
"""

import pytest

from coinche.bots.first.inference import FirstReading
from coinche.bots.first.manners import breaches
from coinche.bots.knowledge import habits
from tests.bots.positions import position

FIRST_TAKES = "90H pass pass pass"
SECOND_TAKES = "pass 90H pass pass pass"
THIRD_TAKES = "pass pass 90H pass pass pass"


@pytest.fixture
def check(bot):
    def check(view, *, sound, unsound, breach):
        assert bot(view).move in sound.split()
        assert unsound in view.legal
        assert breach in breaches(FirstReading(view), unsound)

    return check


def test_the_taker_draws_trumps(check):
    view = position("JH 9H 8H 7H AS 7S 8D 7C", FIRST_TAKES)
    check(view, sound="JH 9H 8H 7H", unsound="AS", breach=habits.leaves_trumps_undrawn)
    check(view, sound="JH 9H 8H 7H", unsound="7C", breach=habits.wastes_trump_control)


def test_the_takers_partner_leads_trump(bot):
    view = position("QH 7H KS 8S 9D 8D QC 7C", THIRD_TAKES)
    assert bot(view).move in ("QH", "7H")


def test_the_taker_stops_when_only_its_own_side_has_trumps(check):
    view = position("9H AH 8H AS 7S 8D 7C", FIRST_TAKES, "JH 7D 7H 8C")
    check(view, sound="AS 7S 8D 7C", unsound="9H", breach=habits.draws_own_trumps)


def test_the_defence_does_not_lead_trump(check):
    view = position("QH 7H AS TS 9D 8D QC 7C", SECOND_TAKES)
    check(view, sound="AS TS 9D 8D QC 7C", unsound="7H", breach=habits.leads_trump_in_defence)


def test_the_defence_does_not_underlead_an_ace(check):
    view = position("AS 8S 7S AD 9D 8D AC 7C", SECOND_TAKES)
    check(view, sound="AS AD AC", unsound="7S", breach=habits.underleads_ace)


def test_it_does_not_ruff_its_partners_winner(check):
    view = position("QH 8H 7H KD 9D 8D QC 7C", FIRST_TAKES, "7S AS 8S")
    check(view, sound="KD 9D 8D QC 7C", unsound="7H", breach=habits.ruffs_partner)


def test_it_does_not_overtake_its_partners_winner(check):
    view = position("AS 9S 7H KD 9D 8D QC 7C", SECOND_TAKES, "7S TS 8S")
    check(view, sound="9S", unsound="AS", breach=habits.overtakes_partner)


def test_it_does_not_throw_a_ten_under_an_opponents_winner(check):
    view = position("TS 9S 7H KD 9D 8D QC 7C", FIRST_TAKES, "AS 7S 8S")
    check(view, sound="9S", unsound="TS", breach=habits.throws_ten)


def test_it_does_not_discard_a_ten_on_an_opponents_trump(check):
    view = position("TS KS 9S TD 9D 8D QC 7C", FIRST_TAKES, "JH 7H 8H")
    check(view, sound="KS 9S 9D 8D QC 7C", unsound="TD", breach=habits.throws_ten)


def test_last_to_its_partners_trick_it_gives_a_ten(check):
    view = position("TS 9S 7H KD 9D 8D QC 7C", FIRST_TAKES, "7S AS 8S")
    check(view, sound="TS", unsound="9S", breach=habits.withholds_points)


def test_last_to_its_partners_trick_it_gives_no_trump(check):
    view = position("AH TH 7H TD 9D 8D QC 7C", FIRST_TAKES, "7S AS 8S")
    check(view, sound="TD", unsound="TH", breach=habits.ruffs_partner)


def test_it_shows_an_ace_by_a_small_discard(check):
    view = position("AS 8S 7S KD 9D 8D QC 7C", FIRST_TAKES, "JH 7H")
    check(view, sound="8S 7S AS", unsound="8D", breach=habits.hides_ace)


def test_it_answers_its_partners_call(check):
    view = position("7H 8H KS 9S QD 8D", FIRST_TAKES, "JH QH 7S KH / 9H TH 8C AH")
    check(view, sound="KS 9S", unsound="8D", breach=habits.ignores_partners_call)


def test_it_keeps_its_trump_for_the_last_trick(check):
    play = "JH 7H 8H QH / 9H KH 7S TH / AS 8S 9S JS / TS QS KS 7D / AD 8D 9D JD / TD QD KD 8C"
    view = position("AH 7C", FIRST_TAKES, play)
    check(view, sound="7C", unsound="AH", breach=habits.gives_up_last_trick)


@pytest.mark.parametrize(
    ("hand", "calls", "play", "move", "principle"),
    [
        ("JH 9H 8H 7H AS 7S 8D 7C", FIRST_TAKES, "", "JH", "draw_trumps"),
        ("QH 7H KS 8S 9D 8D QC 7C", THIRD_TAKES, "", "7H", "lead_trump_to_partner"),
        ("9H AH 8H 7H AS 7S 8D 7C", "80H pass pass pass", "", "7H", "force_out_master_trump"),
        ("QH 7H AS TS 9D 8D QC 7C", SECOND_TAKES, "", "AS", "cash_master"),
        ("QH 7H TS KS 9D 8D QC 7C", SECOND_TAKES, "", "KS", "set_up_suit"),
        ("QH 7H TS 8S 7D TC 8C 7C", SECOND_TAKES, "", "7D", "lead_low"),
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
        ("TS 9S 7H KD 9D 8D QC 7C", FIRST_TAKES, "KS 7S 8S", "TS", "win_trick"),
        ("QS 9S 7S KD 9D 8D QC 7C", FIRST_TAKES, "JS", "QS", "force_a_higher_card"),
        ("QS 9S 7S KD 9D 8D QC 7C", FIRST_TAKES, "AS", "7S", "play_low"),
    ],
)
def test_the_first_classique_names_the_principle_behind_its_card(
    first_classique, hand, calls, play, move, principle
):
    choice = first_classique(position(hand, calls, play))
    assert (choice.move, choice.principle) == (move, principle)
