import json
import subprocess

import pytest

from coinche.deal import moves_of, score_of
from coinche_cli.position import answer_line
from tests.support.command import COINCHE, run
from tests.support.games import bot_game, replayed, seed_number

DEAL = replayed(bot_game(seed_number(7))).deal
HANDS = [list(hand) for hand in DEAL.dealt]
START = {"hands": HANDS, "dealer": DEAL.dealer, "moves": []}


def ask(**fields):
    return answer_line(json.dumps(START | fields))


def test_a_choice_is_given_only_when_a_bot_is_named():
    assert set(ask()) == {"turn", "legal", "score"}
    answer = ask(bot="classique", totals=[990, 0])
    assert (answer["turn"], answer["score"]) == ((DEAL.dealer + 1) % 4, None)
    assert answer["choice"] in answer["legal"]


def test_a_finished_deal_has_a_score_and_nothing_else():
    over = {"turn": None, "legal": (), "score": score_of(DEAL), "choice": None}
    assert ask(moves=moves_of(DEAL), bot="classique-1") == over
    assert ask(moves=["pass"] * 4)["score"] == (0, 0)


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"hands": HANDS[:3]}, "invalid_position", "hands"),
        ({"hands": [HANDS[0][:7], *HANDS[1:]]}, "invalid_position", "hands[0]"),
        ({"hands": [HANDS[1], *HANDS[1:]]}, "invalid_position", "dealt twice"),
        ({"hands": [["XX"] * 8, *HANDS[1:]]}, "invalid_position", "'XX' is not a card"),
        ({"dealer": 4}, "invalid_position", "dealer"),
        ({"dealer": True}, "invalid_position", "dealer"),
        ({"totals": [-1, 0]}, "invalid_position", "totals[0]"),
        ({"seed": "x"}, "invalid_position", "unknown field 'seed'"),
        ({"bot": "genius"}, "unknown_bot", "genius"),
        ({"moves": ["pass", ["JH"]]}, "malformed_move", "moves[1]"),
        ({"moves": ["90H", "80S"]}, "illegal_move", "moves[1]: 80S is illegal (bid_too_low)"),
        ({"moves": ["pass"] * 5}, "illegal_move", "moves[4]"),
    ],
)
def test_a_bad_position_names_its_cause(fields, code, cause):
    error = ask(**fields)["error"]
    assert error["code"] == code
    assert cause in error["message"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_line_after_a_bad_one_is_read(encoding):
    lines = [json.dumps(START), "", "{oops", "[" * 200_000, json.dumps(START)]
    status, out, _ = run("position", stdin="\r\n".join(lines).encode(encoding))
    answers = [json.loads(line) for line in out.splitlines()]
    assert status == 0
    assert ["error" in answer for answer in answers] == [False, True, True, False]


def test_each_line_is_answered_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*COINCHE, "position"], **pipes, text=True) as process:
        for line, key in [("x", "error"), (json.dumps(START), "turn")]:
            print(line, file=process.stdin, flush=True)
            assert key in json.loads(process.stdout.readline())
