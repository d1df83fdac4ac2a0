"""What a daily game adds to its day's counters: a score's band, and each deal's result.

A counter is named by an integer, its cell, so that a store can add them up without knowing what
they mean. Cells and the text of results are stored: neither may ever change its meaning.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Final

from coinche.bidding import BID_VALUES, BIDS, bid
from coinche.cards import SUITS, Suit
from coinche.deal import Deal, contract_of, count_of
from coinche.seats import Side, side_of

SCORE_BAND: Final = 100
MOST_DEALS: Final = 40
"""Bounds a day's counters whatever is played. A game takes six to nine deals."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Reached:
    """A contract as the field compares them: by the side that took, not the seat."""

    side: Side
    value: int
    trump: Suit
    stake: int


@dataclass(frozen=True, kw_only=True, slots=True)
class DealResult:
    margin: int
    """What the player's side scored, less what the other did."""
    contract: Reached | None
    """None for a passed-out deal."""
    made: bool


@dataclass(frozen=True, kw_only=True, slots=True)
class DealCounts:
    """How many games had each result on one deal."""

    margins: Counter[int] = field(default_factory=Counter)
    reached: Counter[Reached | None] = field(default_factory=Counter)
    made: Counter[Reached | None] = field(default_factory=Counter)


PASSED_OUT: Final = DealResult(margin=0, contract=None, made=False)

_PASSED_OUT_WORD: Final = "-"
# Rare endings lie together, which packs better.
_ENDINGS: Final[list[tuple[Reached | None, bool]]] = [
    (None, False),
    *(
        (Reached(side=side, value=value, trump=trump, stake=stake), made)
        for stake, side, trump, made, value in product(
            (1, 2, 4), (0, 1), SUITS, (False, True), BID_VALUES
        )
    ),
]
_ENDING_CELLS: Final = {ending: cell for cell, ending in enumerate(_ENDINGS)}
# Block 0 holds the scores' bands. Block n + 1 holds deal n: its endings, then its margins.
_BLOCK: Final = 4096
# No margin is wider than 1,668: a failed capot, surcoinched, and the belote.
_ZERO_MARGIN: Final = 2300


def results_of(deals: Iterable[Deal]) -> tuple[DealResult, ...]:
    return tuple(map(_result_of, deals))[:MOST_DEALS]


def cells_of(score: int, results: tuple[DealResult, ...]) -> list[int]:
    """The counters that a game adds one to. A game kept without its results adds to none."""
    cells = [score // SCORE_BAND] if results else []
    for block, result in enumerate(results, 1):
        cells.append(block * _BLOCK + _ENDING_CELLS[result.contract, result.made])
        cells.append(block * _BLOCK + _ZERO_MARGIN + result.margin)
    return cells


def read_cells(cells: Mapping[int, int]) -> tuple[Counter[int], list[DealCounts]]:
    """The games in each band of scores, by its lowest score, and the counts of each deal."""
    bands: Counter[int] = Counter()
    deals = [DealCounts() for _ in range(max(cells, default=0) // _BLOCK)]
    for cell, games in sorted(cells.items()):
        block, place = divmod(cell, _BLOCK)
        if block == 0:
            bands[place * SCORE_BAND] = games
        elif place >= len(_ENDINGS):
            deals[block - 1].margins[place - _ZERO_MARGIN] = games
        else:
            contract, made = _ENDINGS[place]
            deals[block - 1].reached[contract] += games
            deals[block - 1].made[contract] += games * made
    return bands, deals


def results_to_text(results: tuple[DealResult, ...]) -> str:
    """A word a deal: side, bid, stake, made and margin, as in `0,90H,1,1,38`."""
    return " ".join(map(_word_of, results))


def results_from_text(text: str) -> tuple[DealResult, ...]:
    return tuple(map(_from_word, text.split()))


def _result_of(deal: Deal) -> DealResult:
    contract, count = contract_of(deal), count_of(deal)
    if contract is None or count is None:
        return PASSED_OUT
    reached = Reached(
        side=side_of(contract.taker),
        value=contract.value,
        trump=contract.trump,
        stake=contract.stake,
    )
    margin = count.score[0] - count.score[1]
    return DealResult(margin=margin, contract=reached, made=count.outcome != "failed")


def _word_of(result: DealResult) -> str:
    contract = result.contract
    if contract is None:
        return _PASSED_OUT_WORD
    call = bid(contract.value, contract.trump)
    return f"{contract.side},{call},{contract.stake},{result.made:d},{result.margin}"


def _from_word(word: str) -> DealResult:
    if word == _PASSED_OUT_WORD:
        return PASSED_OUT
    side, call, stake, made, margin = word.split(",")
    value, trump = BIDS[call]
    contract = Reached(side=int(side), value=value, trump=trump, stake=int(stake))
    return DealResult(margin=int(margin), contract=contract, made=made == "1")
