"""The expert's cards: the best that counting and a partner's habits leave."""

from typing import Final

from ...cards import Card, Cards, strength
from ...view import View
from ..choice import Choice
from ..knowledge.ending import sound_cards
from ..knowledge.habits import signals_falsely
from ..network.kernel import PLAYING_NETWORK, UNITS_PER_POINT, Kernel
from ..network.play_inputs import suit_slots
from .card_inputs import inputs_of_cards
from .inference import SecondReading
from .manners import PLIANT_HABITS, breaches
from .playing import card_by_principle

OUTLOOK: Final = 32
"""The outputs are a value for each card, up to a constant, and then the best card's value."""

# What a card must gain, in points, to be worth breaking a habit.
FALSE_SIGNAL_PRICE: Final = 60
FIRM_PRICE: Final = 30
PLIANT_PRICE: Final = 7
_NEARLY_EQUAL: Final = 2 * UNITS_PER_POINT
"""Within this of the best card, it plays the one that a partner expects: `classique-2`'s."""


def choose_card(view: View, kernel: Kernel) -> Choice:
    r = SecondReading(view)
    cards = sound_cards(r)
    if len(cards) == 1:
        return Choice(move=cards[0], principle="count_the_ending")
    ranked = _ranked(r, cards, kernel)
    close = _nearly_best(r, ranked)
    if len(close) > 1:
        expected = card_by_principle(r)
        if expected.move in close:
            return expected
    if price_of(r, close[0]):
        return Choice(move=close[0], principle="worth_an_exception")
    is_first = close[0] == ranked[0][1]
    return Choice(move=close[0], principle="best_by_experience" if is_first else "keep_to_habit")


def price_of(r: SecondReading, card: Card) -> int:
    broken = breaches(r, card)
    if signals_falsely in broken:
        return FALSE_SIGNAL_PRICE
    return max([0] + [PLIANT_PRICE if habit in PLIANT_HABITS else FIRM_PRICE for habit in broken])


def card_values(view: View, kernel: Kernel) -> dict[Card, int]:
    r = SecondReading(view)
    ranked = _ranked(r, view.legal, kernel)
    return {card: value * r.contract.stake // UNITS_PER_POINT for value, card in ranked}


def _nearly_best(r: SecondReading, ranked: list[tuple[int, Card]]) -> list[Card]:
    """The best card once habits are paid for, and then those that are nearly as good."""
    priced: list[tuple[int, Card]] = []
    floor = ranked[-1][0] - FALSE_SIGNAL_PRICE * UNITS_PER_POINT
    for value, card in ranked:
        # Habits are slow to check, and can only lower a card.
        if value >= floor:
            priced.append((value - price_of(r, card) * UNITS_PER_POINT, card))
            floor = max(floor, priced[-1][0] - _NEARLY_EQUAL)
    return [card for value, card in sorted(priced, reverse=True) if value >= floor]


def _ranked(r: SecondReading, cards: Cards, kernel: Kernel) -> list[tuple[int, Card]]:
    """The cards with their values before the stake, the best first."""
    slots = suit_slots(r)
    outputs = kernel(PLAYING_NETWORK, inputs_of_cards(r, slots))
    scored = [(outputs[slots.index(c[1]) * 8 + 7 - strength(c, r.trump)], c) for c in cards]
    constant = outputs[OUTLOOK] - max(scored)[0]
    return [(output + constant, card) for output, card in sorted(scored, reverse=True)]
