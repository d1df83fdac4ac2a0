"""What entries add to their board's counts: the histogram's scores, and the field's cells."""

from collections import Counter
from collections.abc import Iterable

from ...boards.tally import cells_of
from .. import Entry


def counts_of(entries: Iterable[Entry]) -> tuple[Counter[int], Counter[int]]:
    """How many of the entries have each score, and each cell."""
    scores: Counter[int] = Counter()
    cells: Counter[int] = Counter()
    for entry in entries:
        scores[entry.score] += 1
        cells.update(cells_of(entry.score, entry.deals))
    return scores, cells
