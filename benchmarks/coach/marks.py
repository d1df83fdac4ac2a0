"""Prints how many marks other playouts uphold, how they are explained, and accuracies."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from harness.mark_checks import Checked, check_game

PLAYERS = ("sound", "careless")


def print_marks(name: str, marks: list[Checked]) -> None:
    upheld = sum(mark.gain_with_the_bots > 0 for mark in marks)
    cards = [mark.reason["insight"] for mark in marks if "insight" in mark.reason]
    said, found = fmean(m.reason["gain"] for m in marks), fmean(m.gain_with_the_bots for m in marks)
    print(f"{name}: {len(marks)} marks, {upheld} upheld ({upheld / len(marks):.1%})")
    print(f"  their mean cost: {said:.0f}, and {found:.0f} with the bots")
    print(f"  false claims: {[claim for mark in marks for claim in mark.false_claims]}")
    print(f"  cards that begin with what could be known: {sum(map(bool, cards))} of {len(cards)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    everything, accuracies = [], []
    with ProcessPoolExecutor(options.jobs) as pool:
        for player in PLAYERS:
            games = list(pool.map(partial(check_game, options.seeds, player), range(options.games)))
            marks = [mark for _, checked in games for mark in checked]
            print_marks(f"A {player} player", marks)
            everything += marks
            own = [tenths / 10 for tenths, _ in games]
            print(f"  accuracy: {fmean(own):.1f}, standard deviation {stdev(own):.1f}", flush=True)
            accuracies.append(own)
    print_marks("Both", everything)
    # A tie counts against the measure.
    above = sum(sound > careless for sound, careless in zip(*accuracies, strict=True))
    print(f"Accuracy puts the sound player above on {above} seeds of {options.games}.")


if __name__ == "__main__":
    main()
