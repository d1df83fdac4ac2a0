"""The page has words for every reason that the engine can give."""

import re
from pathlib import Path

from coinche.bots.classique import ATTACKING_LEADS, CALLING, DEFENDING_LEADS, FOLLOWING
from coinche.bots.classique2 import following, leading, playing
from coinche.bots.club.conventions import PRINCIPLES
from coinche.bots.habits import FOLLOWING_HABITS, LEADING_HABITS
from coinche.coach.reasons import CALLING_HABITS, NO_PRINCIPLE
from tests.coach import study
from tests.support.games import careless_game, seed_number

SOURCE = (Path(__file__).parents[2] / "frontend/src/engine/analysis/reasons.ts").read_text(
    encoding="utf-8"
)


def listed(name):
    return set(
        re.findall(r'^  "(\w+)",$', SOURCE.split(f"{name} = [")[1].split("]")[0], re.MULTILINE)
    )


def names(functions):
    return {function.__name__ for function in functions}


def test_the_pages_codes_are_the_engines():
    principles = names(CALLING + FOLLOWING + ATTACKING_LEADS + DEFENDING_LEADS)
    principles |= names(following.FOLLOWING + leading.ATTACKING_LEADS + leading.DEFENDING_LEADS)
    principles |= names((playing.count_last_tricks, playing.settle_contract))
    assert listed("PRINCIPLES") == principles | {*PRINCIPLES.values(), "forced", NO_PRINCIPLE}
    assert listed("HABITS") == names(LEADING_HABITS + FOLLOWING_HABITS + CALLING_HABITS)


def test_verdicts_use_no_other_code():
    judged = [each for n in range(4) for each in study.judge(careless_game(seed_number(n)))]
    given = {each["verdict"]["reason"] for each in judged if each["verdict"]} - {None}
    assert len(given) > 8
    assert given <= listed("PRINCIPLES") | listed("HABITS")


def test_the_newest_classique_gives_no_other_code():
    games = [study.retrace(careless_game(seed_number(n), bots="classique")) for n in range(20)]
    steps = [step for game in games for deal in game["deals"] for step in deal["steps"]]
    assert {step["principle"] for step in steps} - {None} <= listed("PRINCIPLES")
