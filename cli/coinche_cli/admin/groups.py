"""Finds the entries of a board that are copies of one another, or nearly."""

from collections.abc import Iterable
from functools import lru_cache
from operator import eq
from typing import Final

from coinche.record import Record
from coinche_api.stores import Entry, Place, Store

from .excess import is_flagged

LEAST_LIKENESS: Final = 0.9
ENTRIES_READ: Final = 1000


def top_entries(
    store: Store, board: str, limit: int, after: Place | None = None
) -> list[tuple[int, Entry]]:
    page = store.page(board, limit=limit, after=after)
    whole = {
        each.player: each
        for each in store.members.entries_on(board, [row.player for _, row in page.ranked])
    }
    return [(rank, whole[row.player]) for rank, row in page.ranked if row.player in whole]


def entries_near(store: Store, board: str, wanted: list[Entry]) -> set[Entry]:
    """The board's top and each wanted entry's ties, and what follows while a flood goes on."""
    games = {entry.record for entry in wanted}

    @lru_cache(maxsize=ENTRIES_READ)
    def is_copy(game: Record) -> bool:
        return game in games or any(is_near_copy(game, each) for each in games)

    found: set[Entry] = set(wanted)
    last: Place | None = None
    for score in sorted({entry.score for entry in wanted}, reverse=True):
        while page := [entry for _, entry in top_entries(store, board, ENTRIES_READ, last)]:
            found.update(page)
            last = page[-1]
            if last.score == score or any(is_copy(entry.record) for entry in page):
                continue
            if last.score < score:
                break
            last = Place(score=score, sent_at=0, player="0" * 32)
    return found


def likeness(one: Record, other: Record) -> float:
    """The share of decisions that are the same, place for place. 0 on other deals."""
    if (one.seed, one.bots) != (other.seed, other.bots):
        return 0
    return sum(map(eq, one.decisions, other.decisions)) / max(
        len(one.decisions), len(other.decisions)
    )


def is_near_copy(copy: Record, original: Record) -> bool:
    """Sound players choose alike, so likeness says nothing unless the original is flagged."""
    return likeness(copy, original) >= LEAST_LIKENESS and is_flagged(original)


def groups_around(wanted: Iterable[Entry], entries: Iterable[Entry]) -> list[list[Entry]]:
    """Each group begins with its earliest entry, and no entry is in two.

    The coach takes a moment to judge a game, so only the `wanted` entries' groups are made.
    """
    copies: dict[Record, list[Entry]] = {}
    for entry in sorted(entries, key=_order_of_sending):
        copies.setdefault(entry.record, []).append(entry)
    games = dict.fromkeys(entry.record for entry in wanted)
    groups = []
    # Flagged games go first, to gather their near-copies that are not flagged.
    for game in sorted(games, key=is_flagged, reverse=True):
        if game in copies:
            family = _family_of(game, list(copies))
            group = [entry for each in family for entry in copies.pop(each)]
            groups.append(sorted(group, key=_order_of_sending))
    return groups


def _family_of(game: Record, earliest_first: list[Record]) -> list[Record]:
    if not is_flagged(game):
        return [game]
    original = next(each for each in earliest_first if is_near_copy(game, each))
    # A game that was sent before it is no copy of it.
    since = earliest_first[earliest_first.index(original) :]
    return [each for each in since if is_near_copy(each, original)]


def _order_of_sending(entry: Entry) -> tuple[int, str]:
    return entry.sent_at, entry.player
