"""The time to replay a whole game, as the submit function does."""

import statistics
import time

from coinche.bots import LEVELS
from coinche.replay import replay_to_end, simulate
from coinche_api.bots import load_bot

GAMES = 100
ROUNDS = 3


def replay_times_ms(level: str) -> list[float]:
    """Each game's best of a few rounds, which leaves out what other processes took."""
    times = []
    for number in range(GAMES):
        record = simulate(f"{number:032x}", bots=level, player=level, load_bot=load_bot)
        rounds = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            replay_to_end(record, load_bot)
            rounds.append((time.perf_counter() - start) * 1000)
        times.append(min(rounds))
    return times


def main() -> None:
    for level in LEVELS:
        times = replay_times_ms(level)
        median, slowest = statistics.median(times), max(times)
        print(f"Replay, {level}: median {median:.1f} ms, slowest {slowest:.1f} ms ({GAMES} games)")


if __name__ == "__main__":
    main()
