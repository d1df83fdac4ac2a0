"""Runs the examples of docs/command.md as they are written. A comment is a line of the output."""

import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from tests.support.clock import Clock
from tests.support.server import serving
from tests.support.site import write_site

MANUAL = (Path(__file__).parents[2] / "docs/command.md").read_text(encoding="utf-8")
SCRIPTS = re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize(
    "script", SCRIPTS, ids=lambda script: re.findall("coinche (.+?)\\b", script)[0]
)
def test_an_example_runs_as_written(script, tmp_path):
    with (
        closing(SqliteStore(tmp_path / "scores.sqlite")) as store,
        serving(Backend(store=store, clock=Clock()), site=write_site(tmp_path / "site")) as url,
    ):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"SITE": url, "PATH": path}
        done = subprocess.run(
            ["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout
    assert set(re.findall("^# (.*)", script, re.MULTILINE)) <= set(done.stdout.splitlines())
