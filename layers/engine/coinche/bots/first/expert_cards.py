"""The expert's cards: the network's choice, kept within a partner's habits."""

from typing import Final

from ...cards import Card, strength
from ...view import View
from ..choice import Choice
from ..knowledge.reading import Reading
from ..network.kernel import PLAYING_NETWORK, UNITS_PER_POINT, Kernel
from ..network.play_inputs import inputs_of_play, suit_slots
from .inference import FirstReading
from .manners import PLIANT_HABITS, breaches

_OUTLOOK: Final = 32
"""The outputs are a value for each card, up to a constant, and then the best card's value."""

# What a card must gain, in points, to be worth breaking a habit.
_FIRM_PRICE: Final = 50
_PLIANT_PRICE: Final = 6


def choose_card(view: View, kernel: Kernel) -> Choice:
    reading = FirstReading(view)
    ranked = _ranked_cards(reading, kernel)
    priced: list[tuple[int, Card, int]] = []
    for value, card in ranked:
        broken = breaches(reading, card)
        price = sum([_PLIANT_PRICE if habit in PLIANT_HABITS else _FIRM_PRICE for habit in broken])
        priced.append((value - price * UNITS_PER_POINT, card, price))
        if not broken:
            break
    _, card, price = max(priced)
    if price:
        return Choice(move=card, principle="worth_an_exception")
    is_first = card == ranked[0][1]
    return Choice(move=card, principle="best_by_experience" if is_first else "keep_to_habit")


def card_values(view: View, kernel: Kernel) -> dict[Card, int]:
    reading = FirstReading(view)
    stake = reading.contract.stake
    return {
        card: value * stake // UNITS_PER_POINT for value, card in _ranked_cards(reading, kernel)
    }


def _ranked_cards(reading: Reading, kernel: Kernel) -> list[tuple[int, Card]]:
    """The legal cards with their values before the stake, the best first."""
    slots = suit_slots(reading)
    outputs = kernel(PLAYING_NETWORK, inputs_of_play(reading, slots))
    scored = [
        (outputs[slots.index(card[1]) * 8 + 7 - strength(card, reading.trump)], card)
        for card in reading.view.legal
    ]
    constant = outputs[_OUTLOOK] - max(scored)[0]
    return [(output + constant, card) for output, card in sorted(scored, reverse=True)]
