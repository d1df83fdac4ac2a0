"""The page has words for every reason that the engine can give."""

import re
from pathlib import Path

from coinche.bots.first.calling import CALLING
from coinche.bots.first.following import FOLLOWING
from coinche.bots.first.leading import ATTACKING_LEADS, DEFENDING_LEADS
from coinche.bots.second import following, leading, playing
from coinche.bots.second.conventions import PRINCIPLES
from coinche.review.events import BAD_EVENTS, GOOD_EVENTS
from coinche.review.themes import THEMES
from coinche_cli.review.text import EVENTS
from tests.coach import study
from tests.support.games import careless_game, seed_number

FOLDER = Path(__file__).parents[2] / "frontend/src"
SOURCE = "".join(
    (FOLDER / name).read_text(encoding="utf-8")
    for name in ("engine/analysis/reasons.ts", "lib/themes.ts")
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
    assert listed("PRINCIPLES") == principles | {*PRINCIPLES.values(), "forced"}
    assert listed("EVENTS") == {*GOOD_EVENTS, *BAD_EVENTS} == set(EVENTS)
    assert listed("THEMES") == set(THEMES)


def test_reasons_use_no_other_code():
    game = careless_game(seed_number(0), bots="classique")
    marks = [each for each in study.judge(game) if each["isMarked"]]
    given = {study.explain(game, m["decision"], m["played"], m["better"])["kind"] for m in marks}
    assert len(given) > 4
    assert given <= listed("EVENTS") | {"odds", "count"}


def test_the_newest_classique_gives_no_other_code():
    games = [study.retrace(careless_game(seed_number(n), bots="classique")) for n in range(20)]
    steps = [step for game in games for deal in game["deals"] for step in deal["steps"]]
    assert {step["principle"] for step in steps} - {None} <= listed("PRINCIPLES")
