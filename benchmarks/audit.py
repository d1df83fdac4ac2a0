"""Counts the habits and promises that a bot breaks against itself, and measures its style.

python -m benchmarks.audit [--deals N] [--seed TEXT] [BOT ...]
"""

import argparse
from collections import Counter

from coinche.bots import LEVELS, Bot
from coinche.view import View
from coinche_api.bots import load_bot

from .measures import FALSE_SIGNAL, MEASURES, cases_of
from .standards import FIRST, Standard, standard_of
from .standards import broken_promises as broken_promises
from .transcripts import DEFAULT_SEED, bot_id, deal_count, decisions, numbered_deal

Counts = dict[str, tuple[int, int]]
"""For each name: how often it happened, and how often it could have."""


def faults_by_move(view: View, standard: Standard = FIRST) -> dict[str, list[str]]:
    if view.auction.turn is not None:
        return standard.call_faults(view)
    r = standard.reading(view)
    return {card: [habit.__name__ for habit in standard.breaches(r, card)] for card in view.legal}


def faults_and_measures(
    bot: Bot, deals: int, standard: Standard, seed: str = DEFAULT_SEED
) -> tuple[Counts, Counts]:
    made: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    cases: Counter[tuple[str, bool]] = Counter()
    for number in range(deals):
        for view, choice, _ in decisions(bot, numbered_deal(number, seed)):
            # A forced card is no fault, but a partner still reads it as a signal.
            cases.update(cases_of(view, choice.move))
            if len(view.legal) > 1:
                faults = faults_by_move(view, standard)
                made.update(faults[choice.move])
                chances.update({fault for found in faults.values() for fault in found})
    return (
        {fault: (made[fault], chances[fault]) for fault in sorted(chances)},
        {name: (cases[name, True], cases[name, True] + cases[name, False]) for name in MEASURES},
    )


def audit(bot: Bot, deals: int, standard: Standard = FIRST, seed: str = DEFAULT_SEED) -> Counts:
    """For each fault: how often it was made, and how often a legal move would have made it."""
    return faults_and_measures(bot, deals, standard, seed)[0]


def report(name: str, deals: int, seed: str) -> str:
    faults, measures = faults_and_measures(load_bot(name), deals, standard_of(name), seed)
    lines = [f"{name}, {deals} deals, seed {seed}"]
    for fault, (made, chances) in faults.items():
        lines.append(f"  {fault:<58}{made:>6} of {chances:>6} chances")
    for measure, (count, cases) in measures.items():
        share = f", {count / cases:.1%}" if cases else ""
        lines.append(f"  {measure:<58}{count:>6} of {cases:>6} cases{share}")
    false, signals = measures[FALSE_SIGNAL]
    true = signals - false
    lines.append(f"  {'true ace signals':<58}{true:>6}, or {100 * true / deals:.1f} in 100 deals")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", type=bot_id, metavar="BOT", help="a level or an id")
    parser.add_argument("--deals", type=deal_count, default=10_000)
    parser.add_argument("--seed", default=DEFAULT_SEED, help="decides the cards")
    options = parser.parse_args()
    for name in options.bots or map(bot_id, LEVELS):
        print(report(name, options.deals, options.seed))


if __name__ == "__main__":
    main()
