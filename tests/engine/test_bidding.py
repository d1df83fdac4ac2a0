"""East deals, so the calls are those of South, West, North and East in turn."""

import pytest

from coinche.bidding import HIGHEST_BID, LOWEST_BID, Contract
from coinche.deal import contract_of, make_move, score_of
from coinche.errors import IllegalMoveError, MalformedMoveError
from coinche.quoting import quoted
from coinche.seats import EAST, NORTH, SOUTH, WEST
from tests.support.deals import after, deal_with


def auction(calls):
    return after(deal_with(), calls)


@pytest.mark.parametrize("dealer", range(4))
def test_the_dealers_left_neighbour_speaks_first_and_leads(dealer):
    deal = deal_with(dealer=dealer)
    assert deal.turn == after(deal, "pass 80H pass pass pass").turn == (dealer + 1) % 4


def test_ruling_turns_pass_to_the_left():
    assert [auction("pass " * n).turn for n in range(4)] == [SOUTH, WEST, NORTH, EAST]


def test_the_first_call_is_a_pass_or_80_to_160_or_capot_in_a_suit():
    values = [*map(str, range(80, 161, 10)), "capot"]
    assert set(auction("").legal) == {"pass"} | {v + suit for v in values for suit in "SHDC"}


def test_bids_in_points_run_from_80_to_160():
    assert (LOWEST_BID, HIGHEST_BID) == (80, 160)


def test_only_capot_is_above_160_and_nothing_is_above_capot():
    capots = {"capot" + suit for suit in "SHDC"}
    assert set(auction("160C").legal) == {"pass", "coinche"} | capots
    assert auction("capotC").legal == ("pass", "coinche")
    assert auction("capotC pass").legal == ("pass",)


def test_the_auction_remembers_who_made_each_call():
    made = auction("pass 80S coinche surcoinche").auction.calls
    assert made == ((SOUTH, "pass"), (WEST, "80S"), (NORTH, "coinche"), (WEST, "surcoinche"))


def test_ruling_a_player_who_passed_may_bid_later():
    assert contract_of(auction("pass 80S pass pass 90H pass pass pass")).taker == SOUTH


def test_ruling_a_player_may_bid_over_their_partner():
    assert contract_of(auction("80S pass 90H pass pass pass")).taker == NORTH


def test_three_passes_after_a_bid_fix_the_contract():
    assert contract_of(auction("pass pass pass 80D pass pass")) is None
    fixed = contract_of(auction("pass pass pass 80D pass pass pass"))
    assert fixed == Contract(value=80, trump="D", taker=EAST, stake=1)


def test_four_passes_end_the_deal_with_no_score():
    deal = auction("pass pass pass pass")
    assert (deal.turn, deal.legal, score_of(deal)) == (None, (), (0, 0))


def test_ruling_a_coinche_waits_for_its_turn():
    offered = ["coinche" in auction("80H " + "pass " * n).legal for n in range(3)]
    assert offered == [True, False, True]


@pytest.mark.parametrize("calls", ["80H coinche", "80H pass pass coinche", "capotH coinche"])
def test_only_the_author_answers_a_coinche(calls):
    deal = auction(calls)
    assert (deal.turn, deal.legal) == (SOUTH, ("pass", "surcoinche"))
    assert contract_of(make_move(deal, "pass")).stake == 2
    assert contract_of(make_move(deal, "surcoinche")).stake == 4


@pytest.mark.parametrize(
    ("calls", "move", "reason"),
    [
        ("90C", "90S", "bid_too_low"),
        ("90S", "90C", "bid_too_low"),
        ("capotS", "capotH", "bid_too_low"),
        ("", "coinche", "nothing_to_coinche"),
        ("80H pass", "coinche", "own_side_bid"),
        ("80H", "surcoinche", "not_coinched"),
        ("80H coinche", "90H", "already_coinched"),
        ("80H coinche", "coinche", "already_coinched"),
        ("", "7S", "call_expected"),
        ("80H coinche pass", "pass", "card_expected"),
        ("pass pass pass pass", "pass", "deal_over"),
    ],
)
def test_an_illegal_call_carries_its_reason(calls, move, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        make_move(auction(calls), move)
    assert refusal.value.reason == reason
    assert refusal.value.message.startswith(f"{move} is illegal")


@pytest.mark.parametrize(
    "move", ["", "70H", "85H", "170H", "250H", "80", "80N", "6H", 80, None, []]
)
def test_a_malformed_move_is_another_error(move):
    with pytest.raises(MalformedMoveError) as refusal:
        make_move(auction(""), move)
    assert refusal.value.message.startswith(quoted(move))
