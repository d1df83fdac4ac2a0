"""The lessons' bank of problems."""

import json
from datetime import date

from coinche.record import Record
from coinche.replay import replay
from coinche.view import view_of
from coinche_api.bots import load_bot
from scripts.problems.__main__ import BANK

PROBLEMS = json.loads(BANK.read_text(encoding="utf-8"))


def problems_on(theme):
    return [problem for problem in PROBLEMS if problem["theme"] == theme]


def problem_of(day):
    number = (date.fromisoformat(day) - date(1970, 1, 1)).days
    return sorted(PROBLEMS, key=lambda problem: problem["seed"])[number % len(PROBLEMS)]


def view_in(problem):
    record = Record(
        seed=problem["seed"], bots=problem["bots"], decisions=tuple(problem["decisions"])
    )
    game = replay(record, load_bot)
    return view_of(game.deal, 0, game.totals)
