"""Turns a duel's results into figures with their 95% intervals."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import median
from typing import Final

from coinche.scoring import ends_game
from coinche.seats import Side

from .duel import Result, Tables

_NORMAL_95: Final = 1.96
_USUAL_LENGTHS: Final = range(6, 10)


@dataclass(frozen=True, kw_only=True, slots=True)
class Estimate:
    mean: float
    interval: float
    """Half the width of the 95% interval."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Taking:
    """What became of one pair's contracts, and of its coinches. A rate of nothing is None."""

    contracts: int
    made: float | None
    coinched: float | None
    above_contract: float | None = None
    """The mean of the points made above the contract, failed contracts included."""
    coinches: int = 0
    """The other pair's contracts that this one coinched."""
    coinche_gain: Estimate | None = None
    """What one of those coinches gained, on average."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Figures:
    deals: int
    """Counted at both tables, passed-out ones included."""
    margin: Estimate | None
    """A's points less B's, per deal."""
    games: int
    games_won: Estimate | None
    median_played_deals: float | None
    passed_out: float
    a: Taking
    b: Taking
    both_sides_bid: float = 0
    """A share of all the deals, passed-out ones included."""
    games_of_six_to_nine: float | None = None
    """The share of games that took six to nine played deals."""


def figures_of(pairs: Sequence[Tables], *, are_games: bool) -> Figures:
    """The two tables share their cards, so the independent samples are the pairs."""
    both = [first + second for first, second in pairs]
    results = [result for pair in both for result in pair]
    if are_games:
        games: list[Sequence[list[Result]]] = list(pairs)
    else:
        tables = ([result for pair in pairs for result in pair[table]] for table in (0, 1))
        games = [[game] for table in tables for game in _cut_into_games(table)]
    lengths = [sum(r.takers is not None for r in game) for sample in games for game in sample]
    return Figures(
        deals=len(results),
        margin=ratio([(_margin(pair), len(pair)) for pair in both]),
        games=len(lengths),
        games_won=ratio([(sum(_margin(g) > 0 for g in sample), len(sample)) for sample in games]),
        median_played_deals=median(lengths) if lengths else None,
        passed_out=sum(result.takers is None for result in results) / len(results),
        a=_taking(both, 0),
        b=_taking(both, 1),
        both_sides_bid=sum(result.is_contested for result in results) / len(results),
        games_of_six_to_nine=_mean([length in _USUAL_LENGTHS for length in lengths]),
    )


def ratio(samples: Sequence[tuple[int, int]]) -> Estimate | None:
    """The sum of the amounts over the sum of the sizes, for independent (amount, size) samples."""
    count = len(samples)
    if count < 2:
        return None
    total = sum(size for _, size in samples)
    mean = sum(amount for amount, _ in samples) / total
    squares = sum((amount - mean * size) ** 2 for amount, size in samples)
    return Estimate(mean=mean, interval=_NORMAL_95 * sqrt(squares * count / (count - 1)) / total)


def _margin(results: Iterable[Result]) -> int:
    return sum(result.score[0] - result.score[1] for result in results)


def _cut_into_games(results: Iterable[Result]) -> Iterator[list[Result]]:
    game, totals = [], (0, 0)
    for result in results:
        game.append(result)
        totals = (totals[0] + result.score[0], totals[1] + result.score[1])
        if ends_game(totals):
            yield game
            game, totals = [], (0, 0)


def _taking(both: Sequence[list[Result]], side: Side) -> Taking:
    taken = [result for pair in both for result in pair if result.takers == side]
    gains = [[r.coinche_gain for r in pair if r.is_coinched and r.takers != side] for pair in both]
    return Taking(
        contracts=len(taken),
        made=_mean([result.is_made for result in taken]),
        coinched=_mean([result.is_coinched for result in taken]),
        above_contract=_mean([result.above_contract for result in taken]),
        coinches=sum(map(len, gains)),
        coinche_gain=ratio([(sum(sample), len(sample)) for sample in gains if sample]),
    )


def _mean(amounts: Sequence[int]) -> float | None:
    return sum(amounts) / len(amounts) if amounts else None
