"""The counters' cells and the figures read from them, with no store."""

from collections import Counter
from itertools import product

from coinche.bidding import BID_VALUES
from coinche.game import deals_of
from coinche_api.boards.tally import (
    MOST_DEALS,
    PASSED_OUT,
    DealResult,
    Reached,
    cells_of,
    read_cells,
    results_from_text,
    results_of,
    results_to_text,
)
from coinche_api.scores.figures import LISTED_CONTRACTS, figures_of
from coinche_api.stores.dynamodb.field import pack, unpack
from tests.support.field import played

WIDEST = (162 + 250) * 4 + 20
CONTRACTS = [
    Reached(side=side, value=value, trump=trump, stake=stake)
    for side, value, trump, stake in product((0, 1), BID_VALUES, "SHDC", (1, 2, 4))
]


def made(contract, margin=0):
    return (DealResult(margin=margin, contract=contract, made=True),)


def deals_from(games):
    return read_cells(Counter(cell for results in games for cell in cells_of(0, results)))[1]


def test_every_result_comes_back_from_its_text_and_from_its_cells():
    for contract, is_made, margin in product(CONTRACTS, (False, True), (-WIDEST, WIDEST)):
        results = (PASSED_OUT, DealResult(margin=margin, contract=contract, made=is_made))
        assert results_from_text(results_to_text(results)) == results
        first, second = deals_from([results])
        assert (first.reached, first.margins) == ({None: 1}, {0: 1})
        assert (second.reached, second.margins) == ({contract: 1}, {margin: 1})
        assert second.made[contract] == is_made


def test_rare_contracts_are_summed_up_but_for_the_players_own():
    games = [made(each) for each in CONTRACTS[:20] + CONTRACTS[5:17]]
    [deal] = figures_of(deals_from(games), made(CONTRACTS[19]))
    listed = [Reached(**each.model_dump(exclude={"players", "made"})) for each in deal.contracts]
    assert listed == [*CONTRACTS[5 : 5 + LISTED_CONTRACTS], CONTRACTS[19]]
    assert (deal.players, deal.other_contracts) == (32, 7)


def test_a_percentile_counts_a_tie_as_half_and_rounds_half_up():
    games = [made(CONTRACTS[0], margin) for margin in (10, 10, 11, 11, 11)]
    [last], [best] = (figures_of(deals_from(games), games[own]) for own in (0, 2))
    assert (last.you.percentile, best.you.percentile) == (13, 75)


def test_a_game_erased_while_its_player_asks_counts_nobody_twice_or_below_zero():
    [deal] = figures_of(deals_from([made(CONTRACTS[0], 5)]), made(CONTRACTS[1], 9))
    assert (deal.you.better, deal.you.equal, deal.you.worse) == (0, 0, 1)


def test_an_endless_game_counts_for_its_first_deals():
    assert len(results_of(deals_of(played(1)[1]) * 10)) == MOST_DEALS


def test_packing_keeps_any_count_and_drops_zeros():
    cells = {0: 1, 1: -1, 255: 256, 70_000: 2**31 - 1, 70_001: -300}
    assert unpack(pack(cells | {9: 0})) == cells
    assert unpack(pack({})) == {}
