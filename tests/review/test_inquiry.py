"""A reason says what happens in the playouts, on layouts that the view allows."""

from dataclasses import replace

import pytest

from coinche.deal import make_move, moves_of, new_deal
from coinche.review.endings import Ending, ending_of, worth_of
from coinche.review.layouts import Layouts, every_layout
from coinche.review.mechanisms import mechanism_of
from coinche.view import view_of
from tests.review.positions import deal_after, judge_at, review

CONVENTIONS = judge_at().conventions


def is_allowed(view, layout):
    deal = new_deal(layout.dealt, layout.dealer)
    for move in moves_of(layout):
        deal = make_move(deal, move)
    seen = view_of(deal, 0, view.totals)
    return (set(seen.hand), set(seen.legal), seen.belote, seen.tricks, seen.trick) == (
        set(view.hand),
        set(view.legal),
        view.belote,
        view.tricks,
        view.trick,
    )


def test_every_layout_drawn_could_be_the_real_deal():
    for choice in review("careless", 0).choices:
        layouts = Layouts(choice.view, CONVENTIONS)
        assert all(is_allowed(choice.view, layouts.draw()) for _ in range(3))


def test_the_real_deal_is_among_the_listed_endings():
    game, endings = review("sound", 0), 0
    for number, place in game.walk.choices():
        real, view = (
            game.walk.deals[number].steps[place].before.deal,
            game.walk.deals[number].view_before(place),
        )
        if len(view.tricks) == 6:
            listed = [layout for _, layout in every_layout(view, CONVENTIONS)]
            assert real.hands in [layout.hands for layout in listed]
            assert all(is_allowed(view, layout) for layout in listed)
            endings += 1
    assert endings > 1


def test_the_events_of_a_deal_are_those_that_a_player_would_name():
    hands = (
        "JS 9S AS AH TD 7D 7C 8C",
        "7S 8S AD KD QD AC TC KC",
        "TS KS TH KH QH 8D 9C JC",
        "QS JH 9H 8H 7H JD 9D QC",
    )
    calls = "80S pass pass pass"
    cards = (
        "AH 7S QH 7H  AD 8D 9D TD  AC 9C QC 7C  KD KS JD 7D  "
        "TH 8H AS 8S  JS QD TS QS  9S KC KH 9H  8C TC JC JH"
    )
    view = view_of(deal_after(hands, 3, calls), 0, (0, 0))
    ending = ending_of(view, deal_after(hands, 3, f"{calls} {cards}"))
    assert set(ending.events) == {
        *("ruffed:AH", "captured:AH", "they_ruff:", "captured:TD"),
        *("partner_ruffs:", "caught:TH", "caught:TS", "set_up:AS", "set_up:JS", "set_up:9S"),
    }
    assert (ending.takers_points, ending.is_made) == (10 + 21 + 36 + 22, True)

    # The deal scores 80 to 73. Ending the game counts for as much as it was in doubt.
    end = deal_after(hands, 3, f"{calls} {cards}")
    totals = [(0, 0), (920, 920), (920, 0), (0, 930), (900, 930)]
    worths = [worth_of(replace(view, totals=each), end) for each in totals]
    assert worths == [7, 7 + 300, 7 + 100, 7 - 96, 7 - 280]


def ending(margin, *kinds):
    events = {f"{kind}:": 20 for kind in kinds}
    return Ending(
        worth=margin, points=0, takers_points=0, contract=None, is_made=True, events=events
    )


@pytest.mark.parametrize(
    ("moved", "named"),
    [
        ([(ending(0, "they_ruff"), ending(100))] * 30, "they_ruff:"),
        ([(ending(0), ending(100, "last_trick"))] * 30, "last_trick:"),
        # Too rare to be sure of.
        ([(ending(0, "they_ruff"), ending(100))] * 3, None),
        # As often one way as the other.
        ([(ending(0, "they_ruff"), ending(100)), (ending(0), ending(50, "they_ruff"))] * 15, None),
        # The better move does not gain.
        ([(ending(100, "they_ruff"), ending(0))] * 30, None),
        # The gain is in other layouts than the event.
        ([(ending(0, "they_ruff"), ending(0)), (ending(0), ending(100))] * 30, None),
    ],
)
def test_an_event_is_named_only_if_it_moves_surely_and_carries_the_gain(moved, named):
    assert mechanism_of(moved + [(ending(0), ending(0))] * (80 - len(moved))) == named
