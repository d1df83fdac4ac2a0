"""The expert's cards: the network's choice, kept within a partner's habits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...cards import Card, strength
from ..choice import Choice
from ..habits import breaches
from ..reading import Reading
from .kernel import PLAYING_NETWORK, UNITS_PER_POINT
from .sight import sight_of_play, suit_slots

if TYPE_CHECKING:
    from ...view import View
    from .kernel import Kernel

_OUTLOOK: Final = 32
"""The outputs are a value for each card, up to a constant, and then the best card's value."""
_WORTH_AN_EXCEPTION: Final = 30 * UNITS_PER_POINT


def choose_card(view: View, kernel: Kernel) -> Choice:
    reading = Reading(view)
    ranked = _ranked_cards(reading, kernel)
    best_value, best = ranked[0]
    for value, card in ranked:
        if best_value - value >= _WORTH_AN_EXCEPTION:
            break
        if not breaches(reading, card):
            principle = "best_by_experience" if card == best else "keep_to_habit"
            return Choice(move=card, principle=principle)
    return Choice(move=best, principle="worth_an_exception")


def card_values(view: View, kernel: Kernel) -> dict[Card, int]:
    reading = Reading(view)
    stake = reading.contract.stake
    return {
        card: value * stake // UNITS_PER_POINT for value, card in _ranked_cards(reading, kernel)
    }


def _ranked_cards(reading: Reading, kernel: Kernel) -> list[tuple[int, Card]]:
    """The legal cards with their values before the stake, the best first."""
    slots = suit_slots(reading)
    outputs = kernel(PLAYING_NETWORK, sight_of_play(reading, slots))
    scored = [
        (outputs[slots.index(card[1]) * 8 + 7 - strength(card, reading.trump)], card)
        for card in reading.view.legal
    ]
    constant = outputs[_OUTLOOK] - max(scored)[0]
    return [(output + constant, card) for output, card in sorted(scored, reverse=True)]
