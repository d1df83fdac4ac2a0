"""Holds the fast copy to the engine: calls, cards, scores, habits and the expert's sights."""

import random

import numpy as np

from coinche.bidding import BID_VALUES, BIDS, CALLS
from coinche.bots.network.play_inputs import suit_slots
from coinche.bots.second.call_inputs import inputs_of_calls
from coinche.bots.second.card_inputs import inputs_of_cards
from coinche.bots.second.expert_calls import options_of
from coinche.bots.second.expert_cards import price_of
from coinche.bots.second.inference import SecondReading
from coinche.bots.second.promises import Shown
from coinche.cards import strongest_first
from coinche.deal import Deal, make_move, score_of
from coinche.view import view_of

from .auctions import BARRED, Array, make_calls, new_auctions
from .call_sights import look_at_calls
from .company import stray_calls
from .notation import NUMBERED_CARDS, deal_of
from .sights import look
from .tables import open_tables, play_all, scores

DEALS = 2000
FIRST = np.zeros(1, np.int64)


def bid_at_random(auctions: Array, chance: random.Random) -> Deal:
    """Checks each turn of one auction. The engine refuses an illegal call, a stray one too."""
    deal, totals = deal_of(auctions[0]), (chance.randrange(490), chance.randrange(490))
    auctions["totals"] = totals
    while deal.auction.turn is not None:
        assert auctions["turn"][0] == deal.turn
        view, sights = view_of(deal, deal.auction.turn, totals), look_at_calls(auctions, FIRST)
        slots, bits = inputs_of_calls(view, Shown(view.auction))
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
                r = SecondReading(view_of(deal, deal.turn, (0, 0)))
                slots = suit_slots(r)
                cards = [card for suit in slots for card in strongest_first(suit, r.trump)]
                assert [numbered[card] for card in sights.cards[0]] == cards
                assert sights.bits[0].tolist() == list(inputs_of_cards(r, slots))
                extras = [-price_of(r, card) if card in deal.legal else BARRED for card in cards]
                assert sights.extras[0].tolist() == extras
            card = chance.choice(deal.legal)
            deal = make_move(deal, card)
            play_all(tables, np.array([numbered.index(card)]))
        assert tuple(scores(tables)[0]) == score_of(deal)
