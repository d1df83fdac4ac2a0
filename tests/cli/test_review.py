"""`coinche review`."""

import json

import pytest

from coinche.record import record_to_json
from harness.players import record_of, seed_of
from tests.coach import study
from tests.support.command import error_line, run

GAME = record_to_json(record_of(seed_of("test", 0), "careless"))


@pytest.mark.long
def test_it_gives_the_pages_marks_reasons_accuracy_and_hindsight():
    status, out, err = run("review", "-", "--json", stdin=json.dumps(GAME).encode())
    assert (status, err) == (0, "")
    review, judged = json.loads(out), study.judged(GAME)
    report, marks = judged["report"], study.marks(GAME)
    assert [round(10 * review[name]) for name in ("accuracy", "bidding", "card_play")] == [
        report[name] for name in ("accuracy", "bidding", "cardPlay")
    ]
    assert marks
    for mark, shown in zip(review["marks"], marks, strict=True):
        keys = ("decision", "played", "better", "deal", "cost", "reason")
        assert [mark[key] for key in keys] == [shown[key] for key in keys]
        assert mark["cost"] == mark["reason"]["gain"]
    ours, theirs = study.retrace(GAME)["totals"]
    assert review["skill"] + review["luck"] == ours - theirs
    assert review["luck"] in (0, *review["stand_ins"].values())
    assert review["hindsight"]
    for story in review["hindsight"]:
        shown = study.hindsight(GAME, story["deal"])
        assert (story["rescue"] or {}).get("move") == (shown or {}).get("move")


def test_the_text_names_each_mark_and_lost_deal_after_a_progress_bar(tmp_path, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    (tmp_path / "game.json").write_text(json.dumps(GAME))
    _, out, err = run("review", tmp_path / "game.json")
    assert "Judging" in err
    assert out.startswith(f"Accuracy {study.judged(GAME)['report']['accuracy'] / 10}:")
    for mark in study.marks(GAME):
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
