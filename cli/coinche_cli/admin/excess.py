"""How far a result exceeds what its choices deserved."""

from functools import lru_cache
from typing import Final

from coinche.bots import weights_of
from coinche.record import Record
from coinche.review.judging import JUDGE
from coinche.review.whole import Review
from coinche_api.bots import load_bot, load_kernel

SUSPECT_EXCESS: Final = 1500
"""`python -m benchmarks.cheats` measures it."""


def is_flagged(record: Record) -> bool:
    return excess_of(record) > SUSPECT_EXCESS


@lru_cache(maxsize=1024)
def excess_of(record: Record) -> int:
    """The final margin, and all that the network thinks was given away on the way to it.

    A search over the seed wins by moves that only someone who sees the hands would make.
    """
    review = Review(record, load_bot, load_kernel(weights_of(JUDGE) or ""))
    appraise = review.judge.appraiser.appraise
    return review.margin + sum(appraise(each.view).losses[each.played] for each in review.choices)
