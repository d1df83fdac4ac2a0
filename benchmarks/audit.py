"""Counts the habits and promises that a bot breaks against itself, and measures its style.

python -m benchmarks.audit [--deals N] [--seed TEXT] [BOT ...]
"""

import argparse

from coinche.bots import LEVELS
from coinche_api.bots import load_bot
from harness.auditing import faults_and_measures
from harness.measures import FALSE_SIGNAL
from harness.self_play import DEFAULT_SEED
from harness.standards import standard_of

from .transcripts import bot_id, deal_count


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
