"""A trick: who holds it, and what each player is obliged to add to it."""

from dataclasses import dataclass

from .cards import Card, Cards, Suit, of_suit, points, strength, suit_of
from .errors import Reason
from .seats import Seat, partner_of


@dataclass(frozen=True, kw_only=True, slots=True)
class Trick:
    leader: Seat
    cards: Cards
    best: Card | None
    """The card that holds the trick so far; None before the lead."""
    winner: Seat
    """Who played `best`; the leader before the lead."""


def empty_trick(leader: Seat) -> Trick:
    return Trick(leader=leader, cards=(), best=None, winner=leader)


def next_player(trick: Trick) -> Seat:
    return (trick.leader + len(trick.cards)) % 4


def plays(trick: Trick) -> list[tuple[Seat, Card]]:
    return [((trick.leader + place) % 4, card) for place, card in enumerate(trick.cards)]


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether `card` takes a trick that `best` holds."""
    if card[1] == best[1]:
        return strength(card, trump) > strength(best, trump)
    return card[1] == trump


def add_card(trick: Trick, card: Card, trump: Suit) -> Trick:
    cards = (*trick.cards, card)
    if trick.best is None or beats(card, trick.best, trump):
        return Trick(leader=trick.leader, cards=cards, best=card, winner=next_player(trick))
    return Trick(leader=trick.leader, cards=cards, best=trick.best, winner=trick.winner)


def trick_points(trick: Trick, trump: Suit) -> int:
    return sum([points(card, trump) for card in trick.cards])


def legal_cards(hand: Cards, trick: Trick, trump: Suit) -> Cards:
    best = trick.best
    if best is None:
        return hand
    led = suit_of(trick.cards[0])
    if led != trump:
        following = of_suit(hand, led)
        if following:
            return following
        if trick.winner == partner_of(next_player(trick)):
            return hand
    trumps = of_suit(hand, trump)
    higher = tuple([card for card in trumps if beats(card, best, trump)])
    return higher or trumps or hand


def why_illegal_card(hand: Cards, trick: Trick, trump: Suit, card: Card) -> Reason:
    """Names the rule broken by a card that `legal_cards` leaves out."""
    if card not in hand:
        return "not_in_hand"
    owed = legal_cards(hand, trick, trump)[0]
    if suit_of(card) == suit_of(owed):
        return "must_overtrump"
    if suit_of(owed) == suit_of(trick.cards[0]):
        return "must_follow"
    if trick.best is None or suit_of(trick.best) != trump:
        return "must_trump"
    return "must_overtrump" if beats(owed, trick.best, trump) else "must_undertrump"
