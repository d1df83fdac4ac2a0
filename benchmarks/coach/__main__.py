"""Prints how often the coach finds a planted blunder."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from coinche.review.judging import JUDGE
from harness.blunders import CALLS, CARDS
from harness.planting import LEAST_LOSS, Planted, run_trial
from harness.players import TABLE


def print_found(name: str, planted: list[Planted]) -> None:
    marked, high = sum(p.is_marked for p in planted), sum(p.is_in_top_three for p in planted)
    print(
        f"{name}: {high} of {len(planted)} among the three costliest, {marked} marked", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for level in (TABLE, JUDGE):
            planted = list(
                pool.map(partial(run_trial, options.seeds, level=level), range(options.games))
            )
            print_found(f"With {level} in the seat", planted)
            lasting = [each for each in planted if each.lasting_loss >= LEAST_LOSS]
            print_found("  those that lose as much over more layouts", lasting)
            for blunder in CALLS + CARDS:
                kind = blunder.__name__
                print_found(f"  {kind}", [each for each in planted if each.kind == kind])


if __name__ == "__main__":
    main()
