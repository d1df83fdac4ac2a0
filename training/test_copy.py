"""Holds the fast copy to the engine: legal cards, scores, habits and the expert's sight."""

import random

import numpy as np
import torch

from coinche.bots.expert.sight import sight_of_play, suit_slots
from coinche.bots.habits import breaches
from coinche.bots.reading import Reading
from coinche.deal import Deal, make_move, score_of
from coinche.view import view_of
from coinche_api.network import Networks

from .crowd import crowd_starts
from .export import VALUE_UNITS, weights_file
from .networks import new_player
from .notation import NUMBERED_CARDS, deal_of, start_of
from .sights import look
from .tables import legal_cards, margins, open_tables, play_all

DEALS = 2000


def bid_deals() -> list[Deal]:
    """The engine refuses an illegal call, so this checks the crowd's auctions too."""
    deals = []
    for start in crowd_starts(DEALS, np.random.default_rng(7)):
        deal, calls = deal_of(start)
        for call in calls:
            deal = make_move(deal, call)
        assert deal.auction.turn is None
        deals.append(deal)
    return deals


def test_random_play_matches_the_engine_card_by_card() -> None:
    chance = random.Random(7)
    for deal in bid_deals():
        assert deal.auction.contract is not None
        numbered = NUMBERED_CARDS[deal.auction.contract.trump]
        tables = open_tables(start_of(deal))
        while deal.turn is not None:
            assert tables["turn"][0] == deal.turn
            assert legal_cards(tables[0]) == sum(1 << numbered.index(card) for card in deal.legal)
            if len(deal.legal) > 1:
                sights, _ = look(tables)
                reading = Reading(view_of(deal, deal.turn, (0, 0)))
                slots = suit_slots(reading)
                assert [numbered[suit * 8][1] for suit in sights.suits[0]] == slots
                assert sights.player[0].tolist() == list(sight_of_play(reading, slots))
                shown = [numbered[suit * 8 + bit] for suit in sights.suits[0] for bit in range(8)]
                assert sights.breaching[0].tolist() == [
                    card in deal.legal and bool(breaches(reading, card)) for card in shown
                ]
            card = chance.choice(deal.legal)
            deal = make_move(deal, card)
            play_all(tables, np.array([numbered.index(card)]))
        score = score_of(deal)
        assert score is not None
        assert margins(tables)[0] == score[0] - score[1]


def test_rounded_weights_give_the_networks_outputs() -> None:
    torch.manual_seed(7)
    player = new_player()
    torch.nn.init.normal_(player.layers[-1].weight, std=0.1)
    kernel = Networks(weights_file([player]))
    sights, _ = look(open_tables(crowd_starts(100, np.random.default_rng(7))))
    expected = player.forward(sights.player).detach().numpy()
    rounded = np.array([kernel(0, sight.tobytes()) for sight in sights.player]) / VALUE_UNITS
    assert np.std(rounded - expected) < 0.03 * np.std(expected)
