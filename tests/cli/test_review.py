"""`coinche review`."""

import json

import pytest

from coinche.record import record_to_json
from harness.players import record_of, seed_of
from tests.coach import study
from tests.support.command import error_line, run

GAME = record_to_json(record_of(seed_of("test", 0), "careless"))


def test_it_gives_the_pages_marks_reasons_accuracy_and_hindsight():
    status, out, err = run("review", "-", "--json", stdin=json.dumps(GAME).encode())
    assert (status, err) == (0, "")
    review, judged = json.loads(out), study.judged(GAME)
    report, marks = judged["report"], [each for each in judged["judgements"] if each["isMarked"]]
    assert [round(10 * review[name]) for name in ("accuracy", "bidding", "card_play")] == [
        report[name] for name in ("accuracy", "bidding", "cardPlay")
    ]
    assert marks
    for mark, shown in zip(review["marks"], marks, strict=True):
        keys = ("decision", "played", "better", "deal", "cost")
        assert [mark[key] for key in keys] == [shown[key] for key in keys]
        assert mark["reason"] == study.explain(GAME, *(shown[key] for key in keys[:3]))
    assert review["hindsight"]
    for story in review["hindsight"]:
        shown = study.hindsight(GAME, story["deal"])
        assert (story["rescue"] or {}).get("move") == (shown or {}).get("move")


def test_the_text_names_each_mark_and_each_lost_deal(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(GAME))
    _, out, _ = run("review", tmp_path / "game.json")
    assert out.startswith(f"Accuracy {study.judged(GAME)['report']['accuracy'] / 10}:")
    for mark in [each for each in study.judge(GAME) if each["isMarked"]]:
        assert (
            f"{mark['played']} instead of {mark['better']} gives away about {mark['cost']}" in out
        )
    lost = [
        ours < theirs for ours, theirs in (line["score"] for line in study.retrace(GAME)["sheet"])
    ]
    assert out.count("lost by") == sum(lost)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (json.dumps(GAME | {"decisions": GAME["decisions"][:-1]}), "not finished"),
        (json.dumps(GAME | {"decisions": ["JH"]}), "decisions[0]"),
        (json.dumps(GAME | {"bots": "expert-99"}), "expert-99"),
    ],
    ids=["empty", "unfinished", "illegal", "unknown bots"],
)
def test_a_bad_record_gets_one_line_that_names_the_cause(content, cause):
    assert cause in error_line("review", "-", stdin=content.encode())
