"""Seats Colver's two fair players at our table. Our engine still rules the deal and counts it."""

from collections.abc import Callable, Iterable
from typing import Any, Final

import colver

from coinche.bidding import CALLS, Auction
from coinche.cards import DECK, SUITS, Card, strength
from coinche.deal import Deal, Move, contract_of
from coinche.seats import Pair
from coinche.tricks import plays

_CARD_NUMBERS: Final = {card: SUITS.index(card[1]) * 8 + "789JQKTA".index(card[0]) for card in DECK}
_CARDS: Final = {number: card for card, number in _CARD_NUMBERS.items()}
_BIDDING_PHASE: Final = 0
_PASS: Final = 0

_SPEC: Final = """
[play]
method = "{method}"
time_ms = 0
determinizations = 20
objective = "deal_score"
parallel = false

[worlds]
source = "uniform"
"""


def colver_move(method: str, deal: Deal, totals: Pair) -> Move:
    if len(deal.legal) == 1:
        return deal.legal[0]
    table = ColverTable(method, deal)
    contract = contract_of(deal)
    if contract is None:
        # Colver numbers the calls in the order of `CALLS`.
        return CALLS[int(table.env.bid_improved_v2())]
    card = _CARDS[table.agent.action(table.env)]
    if card in deal.legal:
        return card
    # Colver lets a player discard where our rules force an under-trump.
    return min(deal.legal, key=lambda trump: strength(trump, contract.trump))


def card_numbers(cards: Iterable[Card]) -> list[int]:
    return [_CARD_NUMBERS[card] for card in cards]


def replay_auction(env: Any, auction: Auction, step: Callable[[int], object]) -> None:
    def pass_until(seat: int | None) -> None:
        """After a coinche, Colver asks every seat in turn, where we ask the taker alone."""
        while env.phase() == _BIDDING_PHASE and env.current_player() != seat:
            step(_PASS)

    for seat, call in auction.calls:
        pass_until(seat)
        step(CALLS.index(call))
    pass_until(auction.turn)


class ColverTable:
    """Colver's copy of a deal so far, with an agent that has watched it from the seat to move."""

    def __init__(self, method: str, deal: Deal) -> None:
        assert deal.turn is not None
        hands = [card_numbers(hand) for hand in deal.dealt]
        self.env: Any = colver.Env.deal_with_hands(deal.dealer, hands)
        seed = sum(1 << _CARD_NUMBERS[card] for card in deal.hands[deal.turn])
        self.agent: Any = colver.Agent(_SPEC.format(method=method), deal.turn, seed)
        self.agent.init_deal(self.env)
        replay_auction(self.env, deal.auction, self._step)
        for trick in (*deal.tricks, deal.trick):
            for _, card in plays(trick):
                self._step(_CARD_NUMBERS[card])

    def _step(self, action: int) -> None:
        self.agent.observe(self.env, action)
        self.env.step(action)
