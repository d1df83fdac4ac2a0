"""The 32 cards: their notation, strength and points."""

from collections.abc import Sequence
from typing import Final, TypeAlias

Suit: TypeAlias = str
Card: TypeAlias = str
"""A rank, then a suit: `JH` is the jack of hearts."""
Cards: TypeAlias = tuple[Card, ...]

SUITS: Final = ("S", "H", "D", "C")
RANKS: Final = "789TJQKA"
DECK: Final[Cards] = tuple(rank + suit for suit in SUITS for rank in RANKS)

# Strongest first.
_TRUMP_ORDER: Final = "J9ATKQ87"
_PLAIN_ORDER: Final = "ATKQJ987"

_TRUMP_STRENGTHS: Final = {rank: 7 - place for place, rank in enumerate(_TRUMP_ORDER)}
_PLAIN_STRENGTHS: Final = {rank: 7 - place for place, rank in enumerate(_PLAIN_ORDER)}

_TRUMP_POINTS: Final = {"J": 20, "9": 14, "A": 11, "T": 10, "K": 4, "Q": 3, "8": 0, "7": 0}
_PLAIN_POINTS: Final = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}

_TRUMP_SUITS: Final = {suit: tuple(rank + suit for rank in _TRUMP_ORDER) for suit in SUITS}
_PLAIN_SUITS: Final = {suit: tuple(rank + suit for rank in _PLAIN_ORDER) for suit in SUITS}


def suit_of(card: Card) -> Suit:
    return card[1]


def rank_of(card: Card) -> str:
    return card[0]


def points(card: Card, trump: Suit) -> int:
    return (_TRUMP_POINTS if card[1] == trump else _PLAIN_POINTS)[card[0]]


def strength(card: Card, trump: Suit) -> int:
    """From 0 for a seven to 7 for the best card of its suit."""
    return (_TRUMP_STRENGTHS if card[1] == trump else _PLAIN_STRENGTHS)[card[0]]


def strongest_first(suit: Suit, trump: Suit | None) -> Cards:
    """The eight cards of a suit."""
    return (_TRUMP_SUITS if suit == trump else _PLAIN_SUITS)[suit]


def of_suit(cards: Cards, suit: Suit) -> Cards:
    return tuple([card for card in cards if card[1] == suit])


def in_deck_order(cards: Sequence[Card]) -> Cards:
    return tuple([card for card in DECK if card in cards])


def belote_cards(trump: Suit) -> Cards:
    return ("K" + trump, "Q" + trump)


def has_belote(hand: Cards, trump: Suit) -> bool:
    king, queen = belote_cards(trump)
    return king in hand and queen in hand
