"""Positions from one seat's point of view, checked by the engine. South is always to move."""

import random

from coinche.bidding import make_call, open_auction
from coinche.cards import DECK
from coinche.deal import make_move, new_deal
from coinche.errors import IllegalMoveError
from coinche.seats import SEATS, SOUTH
from coinche.tricks import add_card, empty_trick, next_player
from coinche.view import view_of


def position(hand, calls, play="", totals=(0, 0)):
    """South's view with these cards left, after these calls and cards.

    The dealer is whoever makes it South's turn, and the other hands are any that fit the play.
    """
    calls, play = calls.split(), play.replace("/", " ").split()
    dealer, owners = next(found for d in SEATS if (found := _owners(d, calls, play)))
    owners |= dict.fromkeys(hand.split(), SOUTH)
    assert list(owners.values()).count(SOUTH) == 8
    deal = _any_deal_with(owners, dealer, calls + play)
    assert len(deal.legal) > 1
    return view_of(deal, SOUTH, totals)


def _any_deal_with(owners, dealer, moves):
    """Deals the cards that have no owner at random, until the moves are legal."""
    chance = random.Random(0)
    free = [card for card in DECK if card not in owners]
    places = [seat for seat in SEATS for _ in range(8 - list(owners.values()).count(seat))]
    for _ in range(5000):
        chance.shuffle(places)
        everyone = owners | dict(zip(free, places, strict=True))
        hands = tuple(tuple(card for card in DECK if everyone[card] == seat) for seat in SEATS)
        deal = new_deal(hands, dealer)
        try:
            for move in moves:
                deal = make_move(deal, move)
        except IllegalMoveError:
            continue
        return deal
    raise AssertionError("no deal fits this play")


def _owners(dealer, calls, play):
    auction, owners = open_auction(dealer), {}
    trick = empty_trick(auction.turn)
    for call in calls:
        auction = make_call(auction, call)
    for card in play:
        owners[card] = next_player(trick)
        trick = add_card(trick, card, auction.contract.trump)
        if len(trick.cards) == 4:
            trick = empty_trick(trick.winner)
    turn = next_player(trick) if auction.turn is None else auction.turn
    return (dealer, owners) if turn == SOUTH else None
