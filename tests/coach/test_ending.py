"""The last tricks are counted, not forecast."""

import random
from itertools import islice, permutations

from coinche.bots.reading import Reading
from coinche.coach.ending import counted_cost
from coinche.deal import make_move, moves_of, new_deal, score_of
from coinche.errors import IllegalMoveError
from coinche.game import new_game
from coinche.view import view_of
from coinche_api.bots import load_bot
from tests.bots.positions import position
from tests.support.deals import after, random_playout
from tests.support.games import seed_number


def test_a_card_that_changes_nothing_is_not_marked_whatever_its_value(coach):
    play = "JS 8S TC TS / 9S KS JC 8C / KC AC 7C 9C / QC 8D 9D 7S / QH AH 8H TH / 7H JH KH QS"
    view = position("AS TD", "110S pass pass pass", play)
    values = dict(load_bot("expert-1").values(view))
    assert values["TD"] - values["AS"] > 30
    assert coach.assess(view, "AS").verdict is None


def test_a_card_that_gives_the_contract_away_costs_the_contract(coach):
    play = "KD AD 7D TD / JS 8C 7S 8S / 9S 9C 7C QS / QC 9D AC TC / JC KS TS QD / 8D 8H 7H AS"
    view = position("9H AH", "pass 100S pass 110S pass pass pass", play + " / JH KH")
    assert coach.assess(view, "9H").verdict.cost > 300


def best_margin(deal):
    if deal.turn is None:
        return score_of(deal)[0] - score_of(deal)[1]
    return (min if deal.turn % 2 else max)(best_margin(make_move(deal, c)) for c in deal.legal)


def deals_that_fit(deal):
    """By the rules alone: every way to share the hidden cards under which the moves were legal."""
    hidden = [card for hand in deal.hands[1:] for card in hand]
    swaps = (dict(zip(hidden, order, strict=True)) for order in permutations(hidden))
    shares = {tuple(tuple(sorted(s.get(c, c) for c in h)) for h in deal.dealt) for s in swaps}
    for hands in shares:
        try:
            other = after(new_deal(hands, deal.dealer), " ".join(moves_of(deal)))
        except IllegalMoveError:
            continue
        if other.belote == deal.belote:
            yield other


def choices_at_the_seventh_trick():
    chance = random.Random(0)
    for number in range(1000):
        opened = after(new_game(seed_number(number)).deal, "pass 80H pass pass pass")
        for deal in random_playout(opened, chance):
            if (deal.turn, len(deal.tricks), len(deal.legal)) == (0, 6, 2):
                yield deal


def test_the_count_is_that_of_a_plain_search_over_every_deal_that_fits():
    costs = set()
    for deal in islice(choices_at_the_seventh_trick(), 25):
        played, better = deal.legal
        losses = [
            best_margin(make_move(other, better)) - best_margin(make_move(other, played))
            for other in deals_that_fit(deal)
        ]
        cost = counted_cost(Reading(view_of(deal, 0, (0, 0))), played, better, 90)
        assert cost == sum(losses) // len(losses)
        costs.add(cost)
    assert len(costs) > 5
