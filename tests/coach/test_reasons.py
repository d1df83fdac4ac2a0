"""The page has words for every reason that the engine can give."""

import re
from pathlib import Path

from coinche.bots.first.calling import CALLING
from coinche.bots.first.following import FOLLOWING
from coinche.bots.first.leading import ATTACKING_LEADS, DEFENDING_LEADS
from coinche.bots.knowledge import sure_cards
from coinche.bots.second import following, leading, playing
from coinche.bots.second.conventions import PRINCIPLES
from coinche.bots.second.second_thoughts import SECOND_THOUGHTS
from coinche.review.events import BAD_EVENTS, GOOD_EVENTS
from coinche.review.insights.at_the_lead import AT_THE_LEAD
from coinche.review.insights.in_a_trick import IN_A_TRICK
from coinche.review.judging import COACH
from coinche.review.themes import THEMES
from coinche_cli.review.insights import FACTS, POINTS
from coinche_cli.review.text import EVENTS
from harness import claims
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
    principles |= names(
        (*SECOND_THOUGHTS.values(), sure_cards.take_sure_tricks, sure_cards.give_the_cheaper)
    )
    assert listed("PRINCIPLES") == principles | {*PRINCIPLES.values(), "forced"}
    assert listed("EVENTS") == {*GOOD_EVENTS, *BAD_EVENTS} == set(EVENTS) - {"made"}
    assert listed("POINTS") == names(AT_THE_LEAD + IN_A_TRICK) == set(POINTS)
    assert listed("FACTS") == set(FACTS) == set(claims.FACTS)
    assert f'const COACH = "{COACH}";' in (FOLDER / "storage/progress.ts").read_text(
        encoding="utf-8"
    )
    assert listed("THEMES") == set(THEMES)


def test_reasons_use_no_other_code():
    given = {mark["reason"]["kind"] for mark in study.marks(careless_game(seed_number(3)))}
    assert len(given) > 4
    assert given <= listed("EVENTS") | {"odds", "count"}


def test_the_newest_classique_gives_no_other_code():
    games = [study.retrace(careless_game(seed_number(n), bots="classique")) for n in range(20)]
    steps = [step for game in games for deal in game["deals"] for step in deal["steps"]]
    assert {step["principle"] for step in steps} - {None} <= listed("PRINCIPLES")
