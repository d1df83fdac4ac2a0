"""Laying the cards down: when a hand must take every trick left, wherever the others lie."""

from .cards import SUITS, Card, Cards, Suit, strongest_first
from .view import View


def unseen_cards(view: View, suit: Suit, trump: Suit) -> list[Card]:
    """The cards of a suit that the other three hands hold, strongest first."""
    seen = view.hand + view.trick.cards
    for trick in view.tricks:
        seen += trick.cards
    return [card for card in strongest_first(suit, trump) if card not in seen]


def winning_order(view: View) -> Cards:
    """The whole hand, in an order in which each card wins. Empty unless the lead makes that sure.

    One hand may hold all that is out of a suit, so the hand needs as many masters there as it takes
    to draw them. The partner's trumps are drawn too: a ruff would take the lead away.
    """
    contract = view.auction.contract
    if contract is None or view.auction.turn is not None or view.trick.cards or not view.legal:
        return ()
    trump = contract.trump
    order: list[Card] = []
    for suit in [trump] + [each for each in SUITS if each != trump]:
        ranking = strongest_first(suit, trump)
        held = [card for card in ranking if card in view.hand]
        out = unseen_cards(view, suit, trump)
        if any(ranking.index(card) > ranking.index(out[0]) for card in held[: len(out)]):
            return ()
        if suit == trump and len(held) < min(len(out), len(view.hand)):
            return ()
        order += held
    return tuple(order)
