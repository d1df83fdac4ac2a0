"""Measures the signals of `coinche admin audit` on simulated cheats and honest players."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from statistics import median

from coinche.record import Record
from coinche.replay import replay
from coinche.scoring import ranking_score
from coinche_api.bots import load_bot
from coinche_cli.admin.excess import SUSPECT_EXCESS, excess_of
from coinche_cli.admin.groups import is_near_copy
from harness.cheating import disguised, searched, straying
from harness.players import record_of, seed_of

_TRIES = 20


def best_of_tries(seed: str) -> Record:
    return max((straying(seed, salt, 0.15) for salt in range(_TRIES)), key=score_of)


def score_of(record: Record) -> int:
    return ranking_score(replay(record, load_bot).totals)


PLAYERS: dict[str, Callable[[str], Record]] = {
    **{
        f"honest, {name}": partial(record_of, player=name)
        for name in ("expert-2", "sound", "careless", "random cards")
    },
    "cheat, searches each deal": searched,
    f"cheat, best of {_TRIES} plausible tries": best_of_tries,
}


def grouped_pairs(cheat: Record) -> dict[str, list[bool]]:
    """For pairs of games on that one's deals, whether the second passes for a near-copy."""
    pairs = {
        f"honest players who stray on {share:.0%} of cards": list(
            combinations([straying(cheat.seed, -salt, share) for salt in range(1, 5)], 2)
        )
        for share in (0.05, 0.15)
    } | {
        f"a copy with its last {n} cards replayed": [(cheat, disguised(cheat, n))]
        for n in (2, 4, 7)
    }
    return {
        name: [second == first or is_near_copy(second, first) for first, second in each]
        for name, each in pairs.items()
    }


def measure(seed: str) -> tuple[dict[str, tuple[int, int]], dict[str, list[bool]]]:
    records = {name: make(seed) for name, make in PLAYERS.items()}
    return (
        {name: (score_of(record), excess_of(record)) for name, record in records.items()},
        grouped_pairs(records["cheat, searches each deal"]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seeds", default="report", help="tune the signals on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        days = list(
            pool.map(measure, [seed_of(f"audit {options.seeds}", n) for n in range(options.games)])
        )
    for name in PLAYERS:
        scores, excesses = zip(*(players[name] for players, _ in days), strict=True)
        flagged = sum(excess > SUSPECT_EXCESS for excess in excesses)
        spread = f"{min(excesses)} to {max(excesses)}, median {median(excesses):.0f}"
        print(f"{name}: median score {median(scores):.0f}, excess {spread}, flagged {flagged}")
    for name in days[0][1]:
        grouped = [each for _, pairs in days for each in pairs[name]]
        print(f"{name}: {sum(grouped)} of {len(grouped)} pairs grouped")


if __name__ == "__main__":
    main()
