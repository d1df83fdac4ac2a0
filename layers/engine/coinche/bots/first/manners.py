"""The habits that these bots keep."""

from typing import Final

from ...cards import Card
from ..knowledge import habits
from ..knowledge.habits import Breach
from ..knowledge.reading import Reading

PLIANT_HABITS: Final = (
    habits.leaves_trumps_undrawn,
    habits.leads_trump_in_defence,
    habits.overtakes_partner,
)
"""Strong players often break these. A partner takes a breach of any other for a blunder."""


def breaches(r: Reading, card: Card) -> list[Breach]:
    kept = habits.FOLLOWING_HABITS if r.led else habits.LEADING_HABITS
    return [habit for habit in kept if habit(r, card)]
