"""Runs the examples of docs/api.md."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from coinche.bots import newest_bot_id
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.field import DATE, DAY, daily_game
from tests.support.server import serving
from tests.support.site import write_site

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
LEFT_TO_CHANCE = {"id", "tag", "seed", "score", "best", "totals", "lowest", "highest"}
LEFT_TO_CHANCE |= {"club", "invitation"}
PAST = "2026-06-13"


def without_chance(value, name=None):
    if isinstance(value, dict):
        return {key: without_chance(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [without_chance(each, name) for each in value]
    return type(value) if name in LEFT_TO_CHANCE else value


def test_each_example_prints_the_answer_shown(tmp_path):
    examples = re.findall(r"```sh\n(.*?)```\n\n```json\n(.*?)```", PAGE, re.DOTALL)
    assert len(examples) == PAGE.count("```sh") > 0
    script = "set -e\n" + "echo\n".join(command for command, _ in examples)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    clock, site = Clock(), write_site(tmp_path / "site")
    with (
        closing(SqliteStore(tmp_path / "scores.sqlite")) as store,
        serving(backend := Backend(store=store, clock=clock), site=site) as url,
    ):
        clock.set(f"{PAST}T12:00:00+02:00")
        store.open_day(replace(DAY, date=date.fromisoformat(PAST)))
        for player in (2, 3):
            Api(backend).send(daily_game(player), player, date=PAST)
        clock.set(f"{DATE}T12:00:00+02:00")
        store.open_day(replace(DAY, bots=newest_bot_id("classique")))
        variables = {"PATH": path, "URL": url, "PAST": PAST}
        printed = subprocess.check_output(["sh", "-c", script], env=variables, cwd=tmp_path)
    assert [without_chance(json.loads(line)) for line in printed.splitlines() if line] == [
        without_chance(json.loads(answer)) for _, answer in examples
    ]
