"""Between the engine's deals and the fast copy's numbers."""

from typing import Any

import numpy as np

from coinche.bidding import CALLS
from coinche.cards import DECK, SUITS, Card, Suit, strongest_first
from coinche.deal import Deal, new_deal
from coinche.seats import SEATS

from .tables import START, Array

NUMBERED_CARDS: dict[Suit, list[Card]] = {
    trump: [
        card for suit in sorted(SUITS, key=trump.__ne__) for card in strongest_first(suit, trump)
    ]
    for trump in SUITS
}
"""The 32 cards in the fast copy's order, for each trump."""


def start_of(deal: Deal) -> Array:
    """An array of one start."""
    owners = {card: seat for seat in SEATS for card in deal.dealt[seat]}
    calls = [CALLS.index(call) for _, call in deal.auction.calls]
    padding = [-1] * (START["calls"].shape[0] - len(calls))
    return np.array([([owners[card] for card in DECK], deal.dealer, calls + padding)], START)


def deal_of(start: Any) -> tuple[Deal, list[str]]:
    """The deal before its first call, and the calls."""
    owned = list(zip(DECK, start["owners"].tolist(), strict=True))
    hands = tuple(tuple(card for card, owner in owned if owner == seat) for seat in SEATS)
    calls = [CALLS[call] for call in start["calls"].tolist() if call >= 0]
    return new_deal(hands, int(start["dealer"])), calls


def cards_played(deal: Deal) -> list[int]:
    assert deal.auction.contract is not None
    numbered = NUMBERED_CARDS[deal.auction.contract.trump]
    return [numbered.index(card) for trick in deal.tricks for card in trick.cards]
