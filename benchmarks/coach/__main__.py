"""Prints how often the coach finds a planted blunder, and whether marks cost what it says."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import fmean, stdev

from coinche.review.judging import JUDGE
from coinche_api.bots import load_bot
from harness.blunders import CALLS, CARDS
from harness.planting import Planted, run_trial, todays_coach
from harness.players import TABLE
from harness.redeals import loss

REDEALS_OF_A_MARK = 4
BANDS = ((0, 30), (30, 60), (60, 150), (150, 10_000))


@dataclass(frozen=True, kw_only=True)
class Mark:
    group: str
    said: int
    lost: float


@dataclass(frozen=True, kw_only=True)
class Result:
    confirmed: Planted
    unconfirmed: Planted
    choices: int
    marked: int
    marks: list[Mark]


def measure(seeds: str, level: str, number: int) -> Result:
    trial = run_trial(seeds, number, level, todays_coach())
    marked = [choice for choice in trial.ordinary if choice.cost]
    marks = []
    for choice in marked + [trial.blunder] * (trial.blunder.cost > 0):
        game, better = choice.game, choice.better
        whose = "planted" if choice is trial.blunder else f"{level}'s"
        lost = loss(
            game,
            choice.move,
            better,
            player=load_bot(JUDGE),
            table=load_bot(TABLE),
            redeals=REDEALS_OF_A_MARK,
        )
        group = f"{whose} {'cards' if game.deal.auction.turn is None else 'calls'}"
        marks.append(Mark(group=group, said=choice.cost, lost=lost))
    return Result(
        confirmed=trial.confirmed,
        unconfirmed=trial.unconfirmed,
        choices=len(trial.ordinary),
        marked=len(marked),
        marks=marks,
    )


def print_found(name: str, planted: list[Planted]) -> None:
    marked, high = sum(p.is_marked for p in planted), sum(p.is_in_top_three for p in planted)
    print(f"  {name}: {high} of {len(planted)} among the three costliest, {marked} marked")


def print_level(level: str, results: list[Result]) -> None:
    print(f"With {level} in the seat")
    marked, choices = sum(r.marked for r in results), sum(r.choices for r in results)
    print(f"  Its own real choices marked: {marked} of {choices} ({marked / choices:.1%})")
    print_found("Blunders", [result.confirmed for result in results])
    for name, group in (("Calls", CALLS), ("Cards", CARDS)):
        kinds = [blunder.__name__ for blunder in group]
        planted = [result.confirmed for result in results if result.confirmed.kind in kinds]
        print_found(f"  {name}", planted)
        for kind in kinds:
            print_found(f"    {kind}", [each for each in planted if each.kind == kind])
    print_found("From the catalogue, without playouts", [r.unconfirmed for r in results])


def print_costs(name: str, marks: list[Mark]) -> None:
    if len(marks) > 1:
        lost = [mark.lost for mark in marks]
        said, error = fmean(mark.said for mark in marks), 1.96 * stdev(lost) / len(lost) ** 0.5
        print(
            f"  {name}: {len(marks)} marks, said {said:.0f}, lost {fmean(lost):.0f} ± {error:.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    marks = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for level in (TABLE, JUDGE):
            results = list(pool.map(partial(measure, options.seeds, level), range(options.games)))
            print_level(level, results)
            marks += [mark for result in results for mark in result.marks]
    print("Marked moves, played out against the expert's")
    for group in sorted({mark.group for mark in marks}):
        print_costs(group, [mark for mark in marks if mark.group == group])
    for low, high in BANDS:
        print_costs(f"said {low} to {high}", [mark for mark in marks if low <= mark.said < high])


if __name__ == "__main__":
    main()
