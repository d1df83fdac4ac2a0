"""Mends a board's counts after a restore, which may hold any part of a transaction."""

from collections import Counter
from contextlib import suppress

from ...boards import day_of_board
from . import index, items, months
from .counts import counts_of
from .field import Field
from .histogram import ALL_BANDS, Histogram, banded
from .table import ConditionError, Table


def recount(table: Table, board: str) -> int:
    """Makes the counts those of the entries, and returns how many were wrong.

    Nothing may write to the board meanwhile.
    """
    listed = index.listed(table, board, Histogram(table, board).shards(), after=None, limit=None)
    found = table.get_many([items.entry_key(board, row.player) for row in listed])
    scores, cells = counts_of(items.entry_from(item) for item in found if items.is_entry(item))
    wrong = left = _mend(table, board, scores, cells)
    # An addition whose answer was lost is sent again, so the mending is checked in its turn.
    while left:
        left = _mend(table, board, scores, cells)
    if day := day_of_board(board):
        summaries = table.get_many(
            [items.month_key(p, day) for p in {row.player for row in listed}]
        )
        wrong += sum(months.mend(table, summary) for summary in summaries)
    return wrong


def _mend(table: Table, board: str, true_scores: Counter[int], true_cells: Counter[int]) -> int:
    histogram, field = Histogram(table, board), Field(table, board)
    summary = histogram.summary()
    bands, scores, cells = banded(true_scores), true_scores.copy(), true_cells.copy()
    bands.subtract(summary.bands)
    # Every band: a detail may be all that is left of a transaction.
    scores.subtract(histogram.detail(summary, ALL_BANDS))
    cells.subtract(field.cells(summary.shards))
    for action in histogram.changes(0, 0, bands=bands, scores=scores):
        table.write("update_item", **action["Update"])
    for action in field.changes(0, 0, cells):
        # After a lost answer the item has moved on, by this very write.
        with suppress(ConditionError):
            table.write("put_item", **action["Put"])
    return sum(map(bool, [*scores.values(), *bands.values(), *cells.values()]))
