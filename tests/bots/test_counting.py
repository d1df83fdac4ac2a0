"""The third ids' counting, on every card of whole deals, against the real hands."""

import pytest

from coinche.cards import of_suit, points
from coinche.claim import winning_order
from coinche.seats import partner_of
from coinche_api.bots import load_bot
from harness.self_play import decisions, numbered_deal

DEALS = {"classique-3": 600, "expert-3": 200}


@pytest.fixture(scope="module", params=DEALS)
def deals(request):
    bot = load_bot(request.param)
    return [list(decisions(bot, numbered_deal(n))) for n in range(DEALS[request.param])]


def test_once_every_trick_is_sure_its_side_takes_them_all(deals):
    sure = [
        (view, deal[-1][2])
        for deal in deals
        for view, _, _ in deal
        if len(view.hand) > 1 and winning_order(view)
    ]
    assert len(sure) > 20
    for view, end in sure:
        assert {trick.winner % 2 for trick in end.tricks[len(view.tricks) :]} == {view.seat % 2}


def test_last_to_a_lost_trick_it_gives_the_suits_cheapest_unless_it_has_counted(deals):
    lost = [
        (view, choice)
        for deal in deals
        for view, choice, after in deal
        if len(view.trick.cards) == 3
        and after.tricks[-1].winner not in (view.seat, partner_of(view.seat))
        and len(view.hand) > 2
    ]
    assert len(lost) > 400
    for view, choice in lost:
        trump, suit = view.auction.contract.trump, of_suit(view.legal, choice.move[1])
        assert points(choice.move, trump) == min(points(card, trump) for card in suit), view
