"""Between the engine's deals and the fast copy's numbers."""

from coinche.cards import SUITS, Card, Suit, strongest_first
from coinche.deal import Deal, new_deal

from .auctions import Auction

NUMBERED_CARDS: dict[Suit, list[Card]] = {
    trump: [
        card for suit in sorted(SUITS, key=trump.__ne__) for card in strongest_first(suit, trump)
    ]
    for trump in SUITS
}
"""The 32 cards in a table's order, for each trump."""

_HOLDINGS = [
    [[c for bit, c in enumerate(strongest_first(s, s)) if held >> bit & 1] for held in range(256)]
    for s in SUITS
]


def deal_of(auction: Auction) -> Deal:
    """The deal before its first call."""
    hands = tuple(
        tuple(card for suit, held in enumerate(hand) for card in _HOLDINGS[suit][held])
        for hand in auction["hands"].tolist()
    )
    return new_deal(hands, int(auction["dealer"]))
