"""Holds each bot id to its corpus, and checks that the corpora leave no branch free to change.

If an answer differs, undo the change or give the new behaviour a new id. Never edit a corpus.
"""

import json
import tomllib
from functools import cache

import pytest
from coverage import Coverage

from coinche.bots import BOT_IDS
from coinche.cards import DECK
from scripts.corpus import files
from scripts.corpus.__main__ import main, uncaught
from scripts.corpus.answers import answerer
from scripts.corpus.mutants import BOTS, FILES, branch_mutants, number_mutants

EXCEPTIONS = tomllib.loads((files.FOLDER / "exceptions.toml").read_text(encoding="utf-8"))


@cache
def corpus(bot_id):
    return [(position.view(), answer) for position, answer in files.read_corpus(bot_id)]


def listed(kind):
    assert all(group["reason"] for group in EXCEPTIONS[kind])
    return sorted(name for group in EXCEPTIONS[kind] for name in group["names"])


def names_uncaught(mutants):
    held = [mutant for mutant in mutants if mutant.function.name not in listed("apart")]
    return sorted({mutant.name for mutant in uncaught(held)})


def unreached(file, report):
    """The lines never run and the jumps never made, in the functions of one file."""
    lines = [line.strip() for line in (BOTS / file).read_text("utf-8").splitlines()]
    for name, function in report["functions"].items():
        is_apart = f"{file.removesuffix('.py').replace('/', '.')}.{name}" in listed("apart")
        if (
            name and not is_apart and name != "new_bot"
        ):  # The rest of a module ran when it was imported.
            missing = function["missing_lines"]
            yield from (f"{file} {name}: {lines[number - 1]}" for number in missing)
            for start, end in function["missing_branches"]:
                if start not in missing and end not in missing:
                    target = lines[end - 1] if end > 0 else "exit"
                    yield f"{file} {name}: {lines[start - 1]} -> {target}"


@pytest.mark.parametrize("bot_id", BOT_IDS)
def test_a_bot_answers_its_corpus_as_it_did_when_released(bot_id):
    answer = answerer(bot_id)
    for position, expected in files.read_corpus(bot_id):
        assert answer(position.view()) == expected, position


@pytest.mark.parametrize("bot_id", BOT_IDS)
def test_each_position_comes_from_a_whole_deck(bot_id):
    for position, _ in files.read_corpus(bot_id):
        hands = [hand.split() for hand in position.hands]
        assert [len(hand) for hand in hands] == [8] * 4
        assert {card for hand in hands for card in hand} == set(DECK)


def test_the_corpora_reach_every_branch_but_those_listed(tmp_path):
    paths = {str(path): path.relative_to(BOTS).as_posix() for path in FILES}
    coverage = Coverage(branch=True, include=list(paths), data_file=None, config_file=False)
    for bot_id in BOT_IDS:
        answerer(bot_id)  # Or what runs on import would count only when this test runs first.
    with coverage.collect():
        for bot_id in BOT_IDS:
            answer = answerer(bot_id)
            for view, _ in corpus(bot_id):
                answer(view)
    missed = []
    for path, file in paths.items():
        coverage.json_report([path], outfile=str(tmp_path / "report.json"))
        [report] = json.loads((tmp_path / "report.json").read_text())["files"].values()
        missed += unreached(file, report)
    assert sorted(missed) == listed("unreachable")


def test_changing_a_branch_changes_an_answer_but_for_those_listed():
    assert names_uncaught(branch_mutants()) == listed("survivors")


def test_changing_a_number_changes_an_answer_or_the_list_of_those_that_change_none():
    """The list gives each one's neighbours, so it holds these numbers to their values."""
    names = names_uncaught(number_mutants())
    assert names == (files.FOLDER / "unseen-numbers.txt").read_text("utf-8").splitlines()


def test_the_command_adds_to_a_corpus_and_never_overwrites_it(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    main(["classique-1", "--tries", "3"])
    made = files.read_corpus("classique-1")
    assert made
    assert all(answerer("classique-1")(position.view()) == answer for position, answer in made)

    main(["classique-1", "--tries", "9"])
    grown = files.read_corpus("classique-1")
    assert grown[: len(made)] == made != grown
