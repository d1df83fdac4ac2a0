"""`coinche simulate` and `coinche replay`."""

import json

import pytest

from tests.support.command import error_line, run
from tests.support.games import bot_game, replayed, score_of_record, seed_number

SEED = seed_number(7)
GAME = bot_game(SEED)


def replay_json(content):
    status, out, err = run("replay", "-", "--json", stdin=content)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_simulate_prints_one_finished_record_a_line():
    bots = ["--bots", "classique-1", "--player", "Classique-1"]
    _, out, _ = run("simulate", "--seed", SEED, "--games", 3, *bots)
    records = [json.loads(line) for line in out.splitlines()]
    assert records[0] == GAME
    assert len({record["seed"] for record in records}) == 3
    assert all(score_of_record(record) is not None for record in records)


def test_simulate_seats_the_newest_classique_by_default():
    assert json.loads(run("simulate", "--seed", SEED)[1]) == bot_game(SEED, "classique-3")


def test_replay_lists_each_deal_and_its_scores_add_up():
    game = replay_json(json.dumps(GAME).encode())
    assert (game["finished"], game["score"]) == (True, score_of_record(GAME))
    assert game["totals"] == [sum(deal["score"][side] for deal in game["deals"]) for side in (0, 1)]
    assert [deal["dealer"] for deal in game["deals"]][:5] == [3, 0, 1, 2, 3][: len(game["deals"])]
    assert game["deals"][-1]["hands"] == [list(hand) for hand in replayed(GAME).deal.dealt]


def test_an_unfinished_game_ends_with_its_current_deal():
    game = replay_json(json.dumps(GAME | {"decisions": []}).encode())
    assert (game["finished"], game["score"], game["totals"]) == (False, None, [0, 0])
    assert [(deal["moves"], deal["score"]) for deal in game["deals"]] == [([], None)]


def test_the_score_sheet_ends_on_the_ranking_score(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(GAME))
    _, out, _ = run("replay", tmp_path / "game.json")
    assert out.strip().endswith(f"Ranking score: {score_of_record(GAME)}.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("{}\n{}", "one record at a time"),
        (
            '{"error": {"code": "day_open", "message": "still open"}}',
            "refusal, not a record: still",
        ),
        (json.dumps(GAME | {"decisions": ["pass", "\x1b[2J"]}), r"decisions[1]: '\u001b[2J'"),
        (json.dumps(GAME | {"decisions": ["coinche"]}), "decisions[0]: coinche is illegal"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_record_gets_one_line(content, cause):
    assert cause in error_line("replay", "-", stdin=content.encode())


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["replay", "no/such\nfile"], "No such file"),
        (["simulate"], "--seed"),
        (["simulate", "--seed", "abc"], "32 lower-case hex digits"),
        (["simulate", "--seed", SEED, "--bots", "genius"], "unknown bot 'genius'"),
        (["simulate", "--seed", SEED, "--games", "0"], "--games"),
    ],
)
def test_a_bad_argument_gets_one_line(args, cause):
    assert cause in error_line(*args)
