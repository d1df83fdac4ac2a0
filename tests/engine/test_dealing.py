import hashlib
from collections import Counter
from itertools import repeat

import pytest

from coinche.cards import DECK
from coinche.dealing import (
    RandomBytes,
    deal_hands,
    dealer_of,
    dealing_order,
    shuffled_deck,
)
from coinche.game import advance, deals_of, new_game
from coinche.seats import EAST, NORTH, SOUTH, WEST
from tests.support.games import bot_game, careless_game, replayed, seed_number

SEED = seed_number(1)


def test_ruling_east_deals_first_and_the_deal_passes_to_the_left():
    assert new_game(SEED).deal.dealer == EAST
    assert [dealer_of(number) for number in range(5)] == [EAST, SOUTH, WEST, NORTH, EAST]


def test_cards_go_three_three_two_from_the_dealers_right_to_the_dealer():
    assert "".join(map(str, dealing_order(EAST))) == "222111000333" * 2 + "22110033"


def test_a_passed_out_deal_scores_nothing_and_counts_as_a_deal():
    game = new_game(SEED)
    for _ in range(4):
        game = advance(game, "pass")
    assert (game.totals, game.deal.dealer, game.deal.dealt) == ((0, 0), SOUTH, deal_hands(SEED, 1))


def test_the_cards_depend_on_the_seed_and_the_number_alone():
    for record in (bot_game(SEED), careless_game(SEED)):
        dealt = [deal.dealt for deal in deals_of(replayed(record))]
        assert dealt == [deal_hands(SEED, number) for number in range(len(dealt))]
    assert len({deal_hands(seed_number(s), n) for s in range(20) for n in range(20)}) == 400


def test_the_shuffle_never_changes_because_stored_records_depend_on_it():
    assert " ".join(deal_hands("0123456789abcdef" * 2, 0)[SOUTH]) == "KC TC QH JD 9C QC QD 7D"


def test_the_shuffle_reads_one_numbered_hash_after_another():
    # Few deals need a second block, and next to none a third.
    blocks = [hashlib.sha256(f"{SEED}:7:{block}".encode()).digest() for block in range(3)]
    chance = RandomBytes(SEED, 7)
    assert bytes(chance.next() for _ in range(96)) == b"".join(blocks)


def giving(source):
    chance = RandomBytes(SEED, 0)
    chance.next = source.__next__
    return chance


def test_the_shuffle_draws_for_every_place_down_to_the_second():
    assert shuffled_deck(giving(repeat(0))) == [*DECK[1:], DECK[0]]


@pytest.mark.parametrize("bound", range(2, 33))
def test_a_draw_gives_each_result_from_as_many_bytes(bound):
    results = Counter()
    for byte in range(256):
        source = iter([byte, 0])
        result = giving(source).below(bound)
        if next(source, None) is not None:  # The first byte was kept.
            results[result] += 1
    assert results == dict.fromkeys(range(bound), 256 // bound)
