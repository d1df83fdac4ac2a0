"""Measures the signals of `coinche admin audit` on simulated cheats and honest players."""

import argparse
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations
from statistics import median

from coinche.bots import Bot
from coinche.bots.choice import Choice
from coinche.game import Game, advance, is_finished, new_game
from coinche.record import Record
from coinche.replay import PLAYER, replay, simulate, until_player
from coinche.scoring import ranking_score
from coinche.view import View, view_of
from coinche_api.bots import load_bot
from coinche_cli.admin.excess import SUSPECT_EXCESS, excess_of
from coinche_cli.admin.groups import is_near_copy

from .coach.games import TABLE, record_of, seed_of

_LINES_A_DEAL = 80
_TRIES = 20
_CALLS_TRIED = 12


def searched(seed: str, bots: str = TABLE, salt: int = 0, lines: int = _LINES_A_DEAL) -> Record:
    """Plays each deal many times at random against the bots, and keeps the best."""
    bot, chance = load_bot(bots), random.Random(f"{seed} {salt}")
    game = until_player(new_game(seed), bot)
    decisions: list[str] = []
    while not is_finished(game):
        tried = [_random_line(game, bot, chance) for _ in range(lines)]
        game, moves = max(tried, key=lambda line: line[0].totals[0] - line[0].totals[1])
        decisions += moves
    return Record(seed=seed, bots=bots, decisions=tuple(decisions))


def _random_line(game: Game, bot: Bot, chance: random.Random) -> tuple[Game, list[str]]:
    deals, moves = len(game.past), []
    while len(game.past) == deals and not is_finished(game):
        view = view_of(game.deal, PLAYER, game.totals)
        choices = (*view.legal[:_CALLS_TRIED], *["coinche"] * 4 * ("coinche" in view.legal))
        moves.append(chance.choice(choices) if chance.random() < 0.5 else bot(view).move)
        game = until_player(advance(game, moves[-1]), bot)
    return game, moves


def straying(seed: str, salt: int, share: float) -> Record:
    """An honest player: `classique`, but for that share of cards played at random."""
    bot, chance = load_bot(TABLE), random.Random(f"{seed} {salt}")

    def player(view: View) -> Choice:
        if view.auction.turn is None and chance.random() < share:
            return Choice(move=chance.choice(view.legal), principle="strays")
        return bot(view)

    return simulate(seed, bots=TABLE, player="it", load_bot=lambda n: player if n == "it" else bot)


def best_of_tries(seed: str) -> Record:
    return max((straying(seed, salt, 0.15) for salt in range(_TRIES)), key=score_of)


def disguised(record: Record, changes: int) -> Record:
    """The same game, but that its last cards are played again at random."""
    bot, chance = load_bot(record.bots), random.Random(changes)
    kept = list(record.decisions[:-changes])
    game = replay(replace(record, decisions=tuple(kept)), load_bot)
    while not is_finished(game):
        kept.append(chance.choice(game.deal.legal))
        game = until_player(advance(game, kept[-1]), bot)
    return replace(record, decisions=tuple(kept))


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
