"""Holds the fast copy to the engine: calls, cards, scores, habits and the expert's sights."""

import random

import numpy as np
import torch

from coinche.bidding import BID_VALUES, BIDS, CALLS
from coinche.bots.club.promises import Shown
from coinche.bots.club.reading import ClubReading
from coinche.bots.expert.sight import suit_slots
from coinche.bots.expert2.call_sight import sight_of_calls
from coinche.bots.expert2.calling import options_of
from coinche.bots.expert2.card_sight import sight_of_cards
from coinche.bots.expert2.playing import price_of
from coinche.cards import SUITS, strongest_first
from coinche.deal import Deal, make_move, score_of
from coinche.view import view_of
from coinche_api.bots import load_kernel
from coinche_api.network import Networks

from .auctions import BARRED, Array, make_calls, new_auctions
from .call_sights import look_at_calls
from .company import stray_calls
from .networks import new_caller, new_player
from .notation import NUMBERED_CARDS, deal_of
from .sights import look
from .tables import open_tables, play_all, scores
from .weights import VALUE_UNITS, first_experts_player, networks_of, weights_file

DEALS = 2000
FIRST = np.zeros(1, np.int64)


def bid_at_random(auctions: Array, chance: random.Random) -> Deal:
    """Checks each turn of one auction. The engine refuses an illegal call, a stray one too."""
    deal, totals = deal_of(auctions[0]), (chance.randrange(490), chance.randrange(490))
    auctions["totals"] = totals
    while deal.auction.turn is not None:
        assert auctions["turn"][0] == deal.turn
        view, sights = view_of(deal, deal.auction.turn, totals), look_at_calls(auctions, FIRST)
        slots, bits = sight_of_calls(view, Shown(view.auction))
        assert sights.bits[0].tolist() == list(bits)
        for call, (value, suit) in BIDS.items():
            output = slots.index(suit) * len(BID_VALUES) + BID_VALUES.index(value)
            assert sights.outputs[0, CALLS.index(call)] == output
        options = {call: extra for call, extra, _ in options_of(view)}
        assert sights.extras[0].tolist() == [options.get(call, BARRED) for call in CALLS]
        calls = np.array([CALLS.index(chance.choice(list(options)))])
        if chance.random() < 0.1:
            calls = stray_calls(auctions, FIRST, calls, np.array([chance.random()]))
        make_calls(auctions, FIRST, calls)
        deal = make_move(deal, CALLS[calls[0]])
    assert auctions["turn"][0] == -1
    return deal


def bid_deals(count: int) -> tuple[Array, list[Deal]]:
    auctions, chance = new_auctions(count, np.random.default_rng(7)), random.Random(7)
    deals = [bid_at_random(auctions[row : row + 1], chance) for row in range(count)]
    return open_tables(auctions[auctions["step"] > 0]), [d for d in deals if d.turn is not None]


def test_random_deals_match_the_engine_move_by_move() -> None:
    chance, (all_tables, deals) = random.Random(7), bid_deals(DEALS)
    for row, deal in enumerate(deals):
        assert deal.auction.contract is not None
        numbered, tables = NUMBERED_CARDS[deal.auction.contract.trump], all_tables[row : row + 1]
        while deal.turn is not None:
            sights, forced = look(tables)
            if len(deal.legal) == 1:
                assert (len(sights.tables), numbered[forced[0]]) == (0, deal.legal[0])
            else:
                r = ClubReading(view_of(deal, deal.turn, (0, 0)))
                slots = suit_slots(r)
                cards = [card for suit in slots for card in strongest_first(suit, r.trump)]
                assert [numbered[card] for card in sights.cards[0]] == cards
                assert sights.bits[0].tolist() == list(sight_of_cards(r, slots))
                extras = [-price_of(r, card) if card in deal.legal else BARRED for card in cards]
                assert sights.extras[0].tolist() == extras
            card = chance.choice(deal.legal)
            deal = make_move(deal, card)
            play_all(tables, np.array([numbered.index(card)]))
        assert tuple(scores(tables)[0]) == score_of(deal)


def test_rounded_weights_give_the_networks_outputs() -> None:
    torch.manual_seed(7)
    player = new_player()
    torch.nn.init.normal_(player.layers[-1].weight, std=0.1)
    kernel, (sights, _) = Networks(weights_file([player])), look(bid_deals(len(SUITS) * 25)[0])
    expected = player.forward(sights.bits).detach().numpy()
    rounded = np.array([kernel(0, sight.tobytes()) for sight in sights.bits]) / VALUE_UNITS
    assert np.std(rounded - expected) < 0.03 * np.std(expected)


def test_the_player_starts_as_the_first_expert() -> None:
    kernel, (sights, _) = load_kernel("expert-1.bin"), look(bid_deals(100)[0])
    expected = np.array([kernel(0, sight[:71].tobytes()) for sight in sights.bits]) / VALUE_UNITS
    found = first_experts_player().forward(sights.bits).detach().numpy()
    assert np.std(found - expected) < 0.03 * np.std(expected)


def test_a_weights_file_gives_back_its_networks() -> None:
    torch.manual_seed(7)
    networks = {"player": new_player(), "caller": new_caller()}
    found = networks_of(weights_file(list(networks.values())))
    for name, network in networks.items():
        for layer, its_copy in zip(network.layers, found[name].layers, strict=True):
            assert (its_copy.weight - layer.weight).std() < 0.03 * layer.weight.std()
