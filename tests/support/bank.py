"""The lessons' problems, and the days'."""

from datetime import date

from scripts.problems.__main__ import position_of, read

PROBLEMS, DAILY = read("bank"), read("daily")


def problems_on(theme):
    return [problem for problem in PROBLEMS if problem["theme"] == theme]


def problem_of(day):
    number = (date.fromisoformat(day) - date(1970, 1, 1)).days
    return sorted(DAILY, key=lambda problem: problem["seed"])[number % len(DAILY)]


def view_in(problem):
    return position_of(problem)[1]
