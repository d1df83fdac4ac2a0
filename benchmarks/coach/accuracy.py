"""Prints each kind of player's accuracy, and how often one game tells two of them apart."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from coinche.review.judging import JUDGE
from harness.players import PLAYERS, record_of, review_of, seed_of


def accuracy_of(seeds: str, player: str, number: int) -> float:
    return (review_of(record_of(seed_of(seeds, number), player)).report.accuracy or 0) / 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        games = {
            player: list(
                pool.map(partial(accuracy_of, options.seeds, player), range(options.games))
            )
            for player in (*PLAYERS, JUDGE)
        }
    for player, accuracies in games.items():
        print(f"{player}: {fmean(accuracies):.1f}, standard deviation {stdev(accuracies):.1f}")
    for player in ("careless", "random cards"):
        # A tie counts against the measure.
        above = sum(a > b for a, b in zip(games["sound"], games[player], strict=True))
        print(f"sound is above {player} on {above} seeds of {options.games}")


if __name__ == "__main__":
    main()
