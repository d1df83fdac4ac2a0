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
from scripts.corpus.__main__ import main
from scripts.corpus.answers import answerer
from scripts.corpus.mutants import mutants_of
from scripts.corpus.trial import survivors

FROZEN_FILES = sorted({file for bot_id in files.FROZEN for file in files.frozen_files(bot_id)})
EXCEPTIONS = tomllib.loads((files.FOLDER / "exceptions.toml").read_text(encoding="utf-8"))


@cache
def corpus(bot_id):
    return [(position.view(), answer) for position, answer in files.read_corpus(bot_id)]


def listed(kind):
    assert all(group["reason"] for group in EXCEPTIONS[kind])
    return sorted(name for group in EXCEPTIONS[kind] for name in group["names"])


def unreached(file, report):
    """The lines never run and the jumps never made, in the functions of one file."""
    lines = [line.strip() for line in files.source_of(file).splitlines()]
    for name, function in report["functions"].items():
        if name:  # The rest of a module ran when it was imported.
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
    paths = {str(files.BOTS / file): file for file in FROZEN_FILES}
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
    alive = mutants_of(FROZEN_FILES)
    for bot_id in BOT_IDS:
        alive = survivors(answerer(bot_id), corpus(bot_id), alive)
    assert sorted(mutant.name for mutant in alive) == listed("survivors")


@pytest.mark.parametrize("bot_id", BOT_IDS)
def test_the_frozen_files_are_unedited(bot_id):
    assert files.digest_of(bot_id) == files.FROZEN[bot_id]["digest"]


@pytest.mark.parametrize("file", FROZEN_FILES)
def test_a_frozen_file_says_so_on_its_first_line(file):
    assert files.source_of(file).startswith("# Frozen: ")


def test_the_command_makes_a_corpus_once_and_never_overwrites_it(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    main(["classique-1", "--tries", "3"])
    made = files.read_corpus("classique-1")
    assert made
    assert all(answerer("classique-1")(position.view()) == answer for position, answer in made)

    with pytest.raises(SystemExit):
        main(["classique-1", "--tries", "9"])
    assert "has a corpus already" in capsys.readouterr().err
    assert files.read_corpus("classique-1") == made
