"""Mends a board's counts, which damage or a restored table may have left out of step.

Players may be sending scores meanwhile. Each of theirs changes an entry and its counts together, so
it leaves a count as wrong as it was. A count is only judged if it stood still while the entries
were read, and the error is then added to it.
"""

import time
from collections import Counter
from contextlib import suppress
from typing import Final, NamedTuple

from ...boards import day_of_board
from .. import StoreUnavailableError
from . import index, items, months
from .counts import counts_of
from .field import Field
from .histogram import ALL_BANDS, Histogram, banded
from .table import ConditionError, Table

INDEX_LAG_SECONDS: Final = 1.0
"""The index is usually behind by a fraction of this."""
_MOST_ROUNDS: Final = 10


class _Counts(NamedTuple):
    bands: Counter[int]
    scores: Counter[int]
    cells: Counter[int]


def recount(table: Table, board: str) -> int:
    """Mends the board's counts and its players' summaries, and returns how many were wrong."""
    wrong = _mend_counts(table, board)
    if day := day_of_board(board):
        summaries = table.get_many([items.month_key(p, day) for p in _players(table, board)])
        wrong += sum(months.mend(table, summary) for summary in summaries)
    return wrong


def _mend_counts(table: Table, board: str) -> int:
    mended: set[tuple[int, int]] = set()
    # An addition whose answer was lost is sent again, so the mending is checked in its turn.
    for _ in range(_MOST_ROUNDS):
        before = _held(table, board)
        if before == _true(table, board):
            return len(mended)
        time.sleep(INDEX_LAG_SECONDS)
        true, after = _true(table, board), _held(table, board)
        if true == after:
            return len(mended)
        errors = _Counts(*map(_errors, true, before, after))
        _add(table, board, errors)
        mended |= {(kind, key) for kind, counts in enumerate(errors) for key in counts}
    raise StoreUnavailableError(f"{board} changes too fast to be recounted: try again later")


def _errors(true: Counter[int], before: Counter[int], after: Counter[int]) -> Counter[int]:
    still = (key for key in {*true, *before} if before[key] == after[key] != true[key])
    return Counter({key: true[key] - before[key] for key in still})


def _players(table: Table, board: str) -> set[str]:
    listed = index.listed(table, board, Histogram(table, board).shards(), after=None, limit=None)
    return {row.player for row in listed}


def _true(table: Table, board: str) -> _Counts:
    found = table.get_many([items.entry_key(board, player) for player in _players(table, board)])
    scores, cells = counts_of(items.entry_from(item) for item in found if items.is_entry(item))
    return _Counts(banded(scores), scores, cells)


def _held(table: Table, board: str) -> _Counts:
    histogram = Histogram(table, board)
    summary = histogram.summary()
    # Every band: a detail may be all that is left of a transaction.
    scores = histogram.detail(summary, ALL_BANDS)
    return _Counts(summary.bands, scores, Field(table, board).cells(summary.shards))


def _add(table: Table, board: str, errors: _Counts) -> None:
    for action in Histogram(table, board).changes(0, 0, bands=errors.bands, scores=errors.scores):
        table.write("update_item", **action["Update"])
    for action in Field(table, board).changes(0, 0, errors.cells):
        # Another writer came first, or this very write, whose answer was lost.
        with suppress(ConditionError):
            table.write("put_item", **action["Put"])
