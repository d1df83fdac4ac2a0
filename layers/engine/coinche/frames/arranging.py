"""The order in which a player holds their cards."""

from ..cards import SUITS, Card, Cards, Suit, of_suit, strongest_first


def arranged(hand: Cards, trump: Suit | None) -> list[Card]:
    """Red and black alternate, with trump as far left as that allows; each suit strongest first."""
    held = sorted(
        [suit for suit in SUITS if of_suit(hand, suit)],
        key=lambda suit: (suit != trump, SUITS.index(suit)),
    )
    black = [suit for suit in held if suit in "SC"]
    red = [suit for suit in held if suit in "HD"]
    red_first = len(red) > len(black) or (len(red) == len(black) and held[:1] == red[:1])
    first, second = (red, black) if red_first else (black, red)
    suits = first[:1] + second[:1] + first[1:] + second[1:]
    return [card for suit in suits for card in strongest_first(suit, trump) if card in hand]
