"""Positions written as a player would: `cards("JH 9H")`."""

from coinche.cards import DECK
from coinche.deal import make_move, new_deal
from coinche.seats import EAST


def cards(text):
    return tuple(text.split())


def deal_with(*hands, dealer=EAST):
    """A deal whose first seats hold at least these cards. The rest is dealt in deck order."""
    held = [list(cards(hand)) for hand in hands] + [[] for _ in range(4 - len(hands))]
    rest = [card for card in DECK if not any(card in hand for hand in held)]
    for hand in held:
        while len(hand) < 8:
            hand.append(rest.pop(0))
    return new_deal(tuple(map(tuple, held)), dealer)


def after(deal, moves):
    for move in moves.split():
        deal = make_move(deal, move)
    return deal


def random_playout(deal, chance):
    """Every position of a deal played at random, the last one included."""
    yield deal
    while deal.turn is not None:
        passes = "pass" in deal.legal and chance.random() < 0.6
        deal = make_move(deal, "pass" if passes else chance.choice(deal.legal))
        yield deal
