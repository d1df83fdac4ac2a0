"""What one move loses against another, by playing both out over redealt hidden cards."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from statistics import fmean

from coinche.bots.choice import Bot
from coinche.bots.knowledge.reading import Reading
from coinche.cards import belote_cards, has_belote, in_deck_order
from coinche.deal import Deal, contract_of, make_move, moves_of, new_deal, score_of
from coinche.game import Game
from coinche.steps import PLAYER
from coinche.view import view_of

_SWAPS_A_REDEAL = 20
_CARDS_SWAPPED = (1, 1, 2, 4)
"""One at a time would never lead from a bid on the belote to the same bid on the jack."""
_REDEALS_SKIPPED = 3
"""The first are still much like the real deal."""


def loss(game: Game, move: str, instead_of: str, *, player: Bot, table: Bot, redeals: int) -> float:
    """The mean loss of margin, with `player` in the seat afterwards and `table` elsewhere."""
    return fmean(
        _margin(finish(game, make_move(deal, instead_of), player, table))
        - _margin(finish(game, make_move(deal, move), player, table))
        for deal in redeals_of(game, table, redeals)
    )


def redeals_of(game: Game, table: Bot, count: int) -> Iterator[Deal]:
    chance = random.Random(f"{game.seed}{len(game.past)}{moves_of(game.deal)}")
    return islice(redealt(game, chance, table), _REDEALS_SKIPPED, _REDEALS_SKIPPED + count)


def redealt(game: Game, chance: random.Random, table: Bot) -> Iterator[Deal]:
    """Deals that the player cannot tell from the real one, and that `table` bids the same.

    Swapping hidden cards whenever the result still fits tends to an even draw among them.
    """
    deal, fits = game.deal, _Fit(game, table)
    others = [seat for seat in range(4) if seat != PLAYER and deal.hands[seat]]
    held = [list(hand) for hand in deal.hands]
    while True:
        for _ in range(_SWAPS_A_REDEAL if len(others) > 1 else 0):
            one, other = chance.sample(others, 2)
            first, second = (chance.sample(held[s], len(held[s])) for s in (one, other))
            size = min(chance.choice(_CARDS_SWAPPED), len(first), len(second))
            first[:size], second[:size] = second[:size], first[:size]
            if fits(one, first) and fits(other, second):
                held[one], held[other] = first, second
        hands = tuple(in_deck_order(hand) for hand in held)
        dealt = tuple(hand + gone for hand, gone in zip(hands, fits.played, strict=True))
        yield replace(deal, hands=hands, dealt=dealt)


class _Fit:
    """Whether a seat could hold these cards, given its calls and the cards that it has played."""

    def __init__(self, game: Game, table: Bot) -> None:
        self._table = table
        self._deal = deal = game.deal
        self.played = [
            tuple(card for card in dealt if card not in held)
            for dealt, held in zip(deal.dealt, deal.hands, strict=True)
        ]
        self._reading = Reading(view_of(deal, PLAYER, game.totals)) if contract_of(deal) else None
        self._calls = []
        earlier = new_deal(deal.dealt, deal.dealer)
        for seat, call in deal.auction.calls:
            self._calls.append((view_of(earlier, seat, game.totals), call))
            earlier = make_move(earlier, call)

    def __call__(self, seat: int, cards: list[str]) -> bool:
        hand, reading = in_deck_order([*cards, *self.played[seat]]), self._reading
        if reading is not None:
            has_shown = any(card in self.played[seat] for card in belote_cards(reading.trump))
            if has_shown and has_belote(hand, reading.trump) != (self._deal.belote == seat):
                return False
            if not all(reading.may_hold(seat, card) for card in cards):
                return False
        return all(
            self._table(replace(view, hand=hand)).move == call
            for view, call in self._calls
            if view.seat == seat
        )


def finish(game: Game, deal: Deal, player: Bot, table: Bot) -> Deal:
    while deal.turn is not None:
        bot = player if deal.turn == PLAYER else table
        deal = make_move(deal, bot(view_of(deal, deal.turn, game.totals)).move)
    return deal


def _margin(deal: Deal) -> int:
    ours, theirs = score_of(deal) or (0, 0)
    return ours - theirs
