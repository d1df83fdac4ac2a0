"""What holds on any deal, however it is played."""

import random
from dataclasses import replace

import pytest

from coinche.bidding import CALLS
from coinche.bots import bot_named
from coinche.cards import DECK, has_belote
from coinche.deal import contract_of, count_of, make_move, moves_of, new_deal, score_of
from coinche.dealing import deal_hands, dealer_of
from coinche.errors import IllegalMoveError
from coinche.game import advance, deals_of, final_score, is_finished, new_game
from coinche.scoring import points_taken
from coinche.view import view_of
from tests.support.deals import after, random_playout
from tests.support.games import seed_number


def playouts(count):
    for number in range(count):
        deal = new_deal(deal_hands(seed_number(5), number), dealer_of(number))
        yield list(random_playout(deal, random.Random(number)))


def test_a_played_deal_holds_162_points_and_its_belote():
    played = [positions[-1] for positions in playouts(400) if contract_of(positions[-1])]
    assert len(played) > 300
    for deal in played:
        tally, trump = count_of(deal).tally, contract_of(deal).trump
        assert points_taken(tally, 0) + points_taken(tally, 1) == 162
        assert sum(tally.tricks) == 8
        holders = [seat % 2 for seat in range(4) if has_belote(deal.dealt[seat], trump)]
        assert tally.belote == (20 * (0 in holders), 20 * (1 in holders))


def test_there_is_always_a_legal_move_and_every_other_is_refused():
    for positions in playouts(40):
        for deal in positions:
            assert bool(deal.legal) == (deal.turn is not None) == (score_of(deal) is None)
            for move in (*CALLS, *DECK):
                if move in deal.legal:
                    make_move(deal, move)
                else:
                    with pytest.raises(IllegalMoveError):
                        make_move(deal, move)


def redealt(deal, chance):
    """The same moves with the unplayed cards of the other seats shuffled, if they stay legal."""
    others = [seat for seat in range(4) if seat != deal.turn]
    hidden = [card for seat in others for card in deal.hands[seat]]
    chance.shuffle(hidden)
    hands = tuple(
        tuple(hidden.pop() if seat in others and c in deal.hands[seat] else c for c in dealt)
        for seat, dealt in enumerate(deal.dealt)
    )
    try:
        twin = after(new_deal(hands, deal.dealer), " ".join(moves_of(deal)))
    except IllegalMoveError:
        return None
    # An announcement, or its absence, is heard by all.
    return twin if twin.belote == deal.belote and twin.hands != deal.hands else None


def test_redealing_the_hidden_cards_changes_neither_a_view_nor_a_bots_move():
    chance, bot, compared = random.Random(1), bot_named("classique"), 0
    for positions in playouts(60):
        for deal in positions[:-1]:
            twin = redealt(deal, chance)
            if twin is not None:
                views = [view_of(each, deal.turn, (0, 0)) for each in (deal, twin)]
                assert views[0] == views[1]
                assert bot(views[0]) == bot(views[1])
                assert bot(views[0]).move in deal.legal
                compared += 1
    assert compared > 500


def test_a_seat_is_not_shown_another_seats_legal_cards():
    for deal in next(playouts(1)):
        assert all(not view_of(deal, s, (0, 0)).legal for s in range(4) if s != deal.turn)


@pytest.mark.parametrize("number", range(10))
def test_a_game_adds_its_deals_and_stops_at_the_first_1000(number):
    chance, game = random.Random(number), new_game(seed_number(number))
    while not is_finished(game):
        assert final_score(game) is None
        assert max(game.totals) < 1000
        game = advance(game, chance.choice(game.deal.legal[:3]))
    scores = [score_of(deal) for deal in deals_of(game)]
    assert game.totals == tuple(map(sum, zip(*scores, strict=True)))
    assert max(game.totals) >= 1000
    with pytest.raises(IllegalMoveError, match="game_over"):
        advance(game, "pass")


def test_ruling_a_game_tied_over_1000_deals_again():
    game = replace(new_game(seed_number(1)), totals=(1040, 1040))
    for _ in range(4):
        game = advance(game, "pass")
    assert (is_finished(game), len(game.past)) == (False, 1)
