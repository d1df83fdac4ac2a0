"""Vets each bank's problems again, and replaces those that fail.

Those that pass stay, since players' answers are stored by a problem's seed.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from coinche.bidding import PASS
from coinche.bots import weights_of
from coinche.record import Record
from coinche.replay import replay
from coinche.review.judging import COACH, JUDGE, Judge
from coinche.review.themes import THEMES
from coinche.steps import PLAYER
from coinche.view import View, view_of
from coinche_api.bots import load_bot, load_kernel

from .candidates import BOTS, choices_in
from .lessons import answer_of
from .vetting import problem_at

FOLDER = Path(__file__).parents[2] / "frontend/src/features/lessons"
SIZES = {
    "bank": dict.fromkeys(THEMES, 26),
    "daily": dict.fromkeys(THEMES, 57) | {"coinche": 16, "signals": 8},
}
"""Few coinches and few signals are clearly better than every other move."""

_GRADES = 3
_SHARE_OF_A_POINT = 0.7
_SHARE_OF_PASSES = 0.4
"""The most that they may take of a theme, since the dull ones prove fastest."""


def read(bank: str) -> list[dict[str, Any]]:
    problems: list[dict[str, Any]] = json.loads((FOLDER / f"{bank}.json").read_bytes())
    return problems


def position_of(problem: dict[str, Any]) -> tuple[Record, View]:
    decisions = tuple(problem["decisions"])
    record = Record(seed=problem["seed"], bots=problem["bots"], decisions=decisions)
    game = replay(record, load_bot)
    return record, view_of(game.deal, PLAYER, game.totals)


def problems_on(bank: str, theme: str) -> list[dict[str, Any]]:
    """At most one from each game."""
    judge, size = Judge(load_kernel(weights_of(JUDGE) or ""), BOTS), SIZES[bank][theme]
    problems: dict[str, dict[str, Any]] = {}
    taken: Counter[str] = Counter()
    for game in _games(bank, theme):
        for record, view in game:
            point, best = answer_of(theme, view) or ("", "")
            sort, share = (PASS, _SHARE_OF_PASSES) if best == PASS else (point, _SHARE_OF_A_POINT)
            is_wanted = record.seed not in problems and taken[sort] < share * size
            if is_wanted and (found := problem_at(theme, record, view, judge)):
                problems[record.seed] = found
                taken[sort] += 1
                break
        if len(problems) == size:
            break
    print(f"{bank}, {theme}: {dict(taken)}", flush=True)
    return graded(problems.values())


def graded(problems: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """In equal grades, the easiest first: the wider the answer's lead, the easier."""
    order = sorted(problems, key=lambda p: (-min(p["losses"].values()), p["seed"]))
    return [p | {"grade": 1 + _GRADES * place // len(order)} for place, p in enumerate(order)]


def _games(bank: str, theme: str) -> Iterator[Iterable[tuple[Record, View]]]:
    yield from ([position_of(known)] for known in read(bank) if known["theme"] == theme)
    for number in count():
        yield choices_in(f"{COACH}:{bank}:{theme}:{number}", load_bot(BOTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for bank in SIZES:
            themes = pool.map(partial(problems_on, bank), THEMES)
            lines = [json.dumps(each, separators=(",", ":")) for theme in themes for each in theme]
            (FOLDER / f"{bank}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
