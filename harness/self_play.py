"""Numbered deals, played by one bot in all four seats."""

from collections.abc import Iterator

from coinche.bots.choice import Bot, Choice
from coinche.deal import Deal, make_move, new_deal
from coinche.dealing import deal_hands, dealer_of
from coinche.view import View, view_of

DEFAULT_SEED = "audit"


def numbered_deal(number: int, seed: str = DEFAULT_SEED) -> Deal:
    return new_deal(deal_hands(seed, number), dealer_of(number))


def decisions(bot: Bot, deal: Deal) -> Iterator[tuple[View, Choice, Deal]]:
    """Each move of a deal, with the deal that it leads to."""
    while deal.turn is not None:
        view = view_of(deal, deal.turn, (0, 0))
        choice = bot(view)
        deal = make_move(deal, choice.move)
        yield view, choice, deal
