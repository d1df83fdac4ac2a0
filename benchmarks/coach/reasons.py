"""Prints how many marks name a mechanism, and whether other playouts bear it out."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from coinche.review.inquiry import ODDS
from harness.reason_checks import Checked, check_game


def print_checks(name: str, marks: list[Checked]) -> None:
    named = [mark for mark in marks if mark.kind != ODDS]
    others, bots = sum(m.on_other_layouts for m in named), sum(m.with_the_bots for m in named)
    print(
        f"{name}: {len(marks)} marks, {len(named)} name a mechanism ({len(named) / len(marks):.1%})"
    )
    print(f"  borne out on other layouts: {others} ({others / len(named):.1%})")
    print(f"  borne out with the bots: {bots} ({bots / len(named):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    everything, numbers = [], range(options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        for player in ("sound", "careless"):
            games = pool.map(partial(check_game, options.seeds, player), numbers)
            marks = [mark for game in games for mark in game]
            print_checks(f"A {player} player", marks)
            everything += marks
    print_checks("Both", everything)
    kinds = Counter(mark.kind for mark in everything).most_common()
    print("  " + ", ".join(f"{kind} {count}" for kind, count in kinds))


if __name__ == "__main__":
    main()
