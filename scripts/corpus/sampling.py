"""Legal positions at random, with the rare hands, bids and totals made common."""

from collections.abc import Iterator
from random import Random

from coinche.bidding import BIDS, PASS
from coinche.bots.choice import Bot
from coinche.cards import DECK, SUITS, Card, strongest_first, suit_of
from coinche.deal import Deal, Move, make_move, new_deal
from coinche.dealing import Hands
from coinche.scoring import TARGET
from coinche.seats import SEATS, Pair, Seat, left_of
from coinche.view import view_of


def sample(bot: Bot, chance: Random) -> Iterator[tuple[Deal, Seat, Pair]]:
    """Never ends. The bot plays all four seats, and strays now and then as a person does."""
    while True:
        deal, totals = new_deal(_hands(chance), chance.choice(SEATS)), _totals(chance)
        straying = chance.choice((0, 0.1, 0.3, 0.7))
        is_played = chance.random() < 0.5
        while (seat := deal.turn) is not None and (is_played or deal.auction.turn is not None):
            # A forced move and a seat that waits have few branches, so a few of them will do.
            if len(deal.legal) > 1 or chance.random() < 0.01:
                yield deal, seat, totals
            if chance.random() < 0.001:
                yield deal, left_of(seat), totals
            if chance.random() < straying:
                deal = make_move(deal, _stray_move(deal, chance))
            else:
                deal = make_move(deal, bot(view_of(deal, seat, totals)).move)


def _hands(chance: Random) -> Hands:
    strong = _strong_hand(chance) if chance.random() < 0.3 else []
    rest = [card for card in DECK if card not in strong]
    deck = strong + chance.sample(rest, len(rest))
    if not strong and chance.random() < 0.3:
        # Barely shuffled, for long suits and early voids.
        suits = chance.sample(SUITS, 4)
        deck.sort(key=lambda card: suits.index(suit_of(card)) + 2 * chance.random())
    hands = [tuple(sorted(deck[start : start + 8], key=DECK.index)) for start in range(0, 32, 8)]
    return tuple(chance.sample(hands, 4))


def _strong_hand(chance: Random) -> list[Card]:
    """Long trumps and masters, with a few holes: a capot, or nearly."""
    trump, holes = chance.choice(SUITS), chance.choice((0, 0.15, 0.4))
    suits = [trump] * chance.randint(3, 8) + chance.choices(SUITS, k=5)
    hand: list[Card] = []
    for suit in suits[:8]:
        left = [card for card in strongest_first(suit, trump) if card not in hand]
        hand.append(chance.choice(left) if chance.random() < holes else left[0])
    return hand


def _totals(chance: Random) -> Pair:
    if chance.random() < 0.5:
        return (chance.randrange(TARGET), chance.randrange(TARGET))
    # Bids are in tens and a deal has 162 points, so these endings land on the exact thresholds.
    lowest = chance.choice((500, 800))
    ours, theirs = (chance.randrange(lowest, TARGET, 10) + chance.choice((0, 8)) for _ in range(2))
    return (ours, theirs)


def _stray_move(deal: Deal, chance: Random) -> Move:
    if deal.auction.turn is None:
        return chance.choice(deal.legal)
    bids = [call for call in deal.legal if call in BIDS]
    others = [call for call in deal.legal if call not in BIDS]
    kind = chance.choice(([PASS], others, bids[:4], bids[:12], bids))
    return chance.choice(kind or others)
