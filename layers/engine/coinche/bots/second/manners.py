"""The habits that these bots keep: every generation's, and five more."""

from typing import Final

from ...cards import Card
from ..knowledge import habits
from ..knowledge.habits import Breach
from ..knowledge.reading import Reading

_LEADING: Final = (
    *habits.LEADING_HABITS,
    habits.opens_without_trump,
    habits.leads_under_master_trump,
    habits.withholds_trump_from_partner,
)
_FOLLOWING: Final = (*habits.FOLLOWING_HABITS, habits.throws_ace, habits.signals_falsely)

PLIANT_HABITS: Final = (
    habits.leaves_trumps_undrawn,
    habits.leads_trump_in_defence,
    habits.overtakes_partner,
    habits.withholds_points,
    habits.withholds_trump_from_partner,
)
"""Strong players often break these. A partner takes a breach of any other for a blunder."""


def breaches(r: Reading, card: Card) -> list[Breach]:
    return [habit for habit in (_FOLLOWING if r.led else _LEADING) if habit(r, card)]
