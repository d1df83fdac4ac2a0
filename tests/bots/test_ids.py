"""One row names each id's parts, and its code is loaded only when it is asked for."""

import subprocess
import sys
from pathlib import Path

import pytest

import coinche
from coinche.bots import BOT_IDS, row_of
from coinche.bots.registry import ROWS
from coinche.game import new_game
from coinche.review.judging import Judge
from coinche.view import view_of
from coinche_api.bots import load_bot, load_kernel


def modules_loaded_by(code):
    program = f"import sys, coinche.replay, coinche.bots as bots; {code}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_a_new_row_is_all_that_play_and_the_coach_need(monkeypatch):
    monkeypatch.setitem(ROWS, "expert-9", ROWS["expert-1"])
    game = new_game("0" * 32)
    view = view_of(game.deal, 0, game.totals)
    assert load_bot("expert-9")(view) == load_bot("expert-1")(view)
    judged = [Judge(load_kernel("expert-2.bin"), bots) for bots in ("expert-9", "expert-1")]
    assert judged[0].assess(view, "160S") == judged[1].assess(view, "160S")


@pytest.mark.parametrize("bot_id", BOT_IDS)
def test_a_bot_loads_no_other_generation_and_a_classique_no_expert(bot_id):
    loaded = modules_loaded_by(f"bots.bot_named('{bot_id}', lambda weights: None)")
    generation = row_of(bot_id).code.rpartition(".")[0]
    others = {row.code.rpartition(".")[0] for row in ROWS.values()} - {generation}
    assert row_of(bot_id).code in loaded
    assert others.isdisjoint(loaded)
    assert any("expert" in name for name in loaded) == (row_of(bot_id).level == "expert")


def test_no_two_modules_share_a_name_but_the_same_part_of_two_generations():
    folders = {}
    for path in Path(coinche.__file__).parent.rglob("[!_]*.py"):
        folders.setdefault(path.name, set()).add(path.parent.name)
    assert all(len(found) == 1 or found == {"first", "second"} for found in folders.values())
