"""What the public sees of an entry."""

from collections.abc import Callable
from typing import Final

from ..names import HIDDEN_PSEUDONYM, tag_of
from ..stores import Listing
from ..web.models import Row
from .entry_ids import entry_id

LIVE_SECONDS: Final = 5
"""How long a cache may keep the ranks of a board that still takes scores."""


def row_of(rank: int, entry: Listing, hides: Callable[[str], bool] | None = None) -> Row:
    is_hidden = entry.hidden or (hides is not None and hides(entry.pseudonym))
    return Row(
        id=entry_id(entry),
        rank=rank,
        pseudonym=HIDDEN_PSEUDONYM if is_hidden else entry.pseudonym,
        tag=tag_of(entry.player),
        score=entry.score,
        totals=list(entry.totals),
    )
