"""Counts the habits and promises that a bot breaks against itself."""

from collections import Counter

from coinche.bots.choice import Bot
from coinche.view import View
from harness.measures import MEASURES, cases_of
from harness.self_play import DEFAULT_SEED, decisions, numbered_deal
from harness.standards import FIRST, Standard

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
