"""Was what the live data lacks lost, or did it go on purpose?

It was lost unless a note says otherwise. But the first releases kept no notes, and damage can take
them. What is missing then counts as erased, unless something shows that it was lost.
"""

import json
from collections import Counter
from typing import Final

from ..boards import day_of_board
from ..stores.contents import Contents, Held

REFILLING: Final = "site#refilling"
"""Marks a site that began empty, and holds only part of a backup so far."""


def descends_from(held: Contents, saved: Contents) -> bool:
    """False for a site that was started afresh, even if it was given the backup's last seed."""
    days = sorted(saved.days)
    return REFILLING not in held.documents and (
        any(held.days.get(day) == saved.days[day] for day in days[:-1] or days)
        or any(is_same(entry, held.entries.get(key)) for key, entry in saved.entries.items())
        or any(name.startswith("club#") and name in held.documents for name in saved.documents)
    )


def is_another_sites(saved: Contents, held: Contents) -> bool:
    """A site that was started afresh has drawn one day again, at most."""
    return sum(held.days.get(date, day) != day for date, day in saved.days.items()) > 1


def is_same(one: Held, other: Held | None) -> bool:
    return other is not None and (one.sent_at, one.game) == (other.sent_at, other.game)


def may_lack_notes(saved: Contents, held: Contents) -> bool:
    """Whether something may have been undone since the backup, and no note say so."""
    notes = {name for name in saved.documents if name.startswith("note#")}
    # Clubs took their second format when notes began.
    formats = {json.loads(text)["format"] for text in saved.documents.values()}
    were_kept = saved.is_sealed or notes or formats - {1}
    are_whole = "documents" not in held.torn and notes <= held.documents.keys()
    return descends_from(held, saved) and not (were_kept and are_whole)


def shown_lost(held: Contents, missing: list[Held]) -> list[Held]:
    """An erasure takes a game out of its board's counts, and never takes the day."""
    if "scores" in held.torn:
        return missing if "entries" in held.torn else []
    surplus, wanted = held.surplus(), Counter((each.board, each.score) for each in missing)

    def is_lost(entry: Held) -> bool:
        day, place = day_of_board(entry.board), (entry.board, entry.score)
        is_day_gone = day is not None and day not in held.days and "days" not in held.torn
        # Of equal scores, nothing says which was lost and which erased.
        return is_day_gone or surplus[place] >= wanted[place]

    return list(filter(is_lost, missing))
