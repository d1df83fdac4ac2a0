"""The project as its users get it: installed in an empty venv, far from the checkout."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.command import run, serve_command
from tests.support.table import Visitor

ROOT = Path(__file__).parents[2]
UV = ROOT / ".tools/uv/bin/uv"


def wheel(folder):
    subprocess.run([UV, "build", "--quiet", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """The last commit, in a repository of its own, since uv cannot fetch from a shallow one."""
    copy = folder / "repository"
    subprocess.run(["git", "clone", "--quiet", ROOT, copy], check=True)
    shutil.rmtree(copy / ".git")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init", "-q"], ["add", "--force", "."], [*author, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], check=True, cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_a_playable_site_and_accepts_a_simulated_game(browser, tmp_path, source):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = [UV, "pip", "install", "--quiet", "--python", venv, source(tmp_path)]
    subprocess.run(install, check=True, cwd=tmp_path)
    command = [str(venv / "bin/coinche")]

    with serve_command(tmp_path / "data", command=command, cwd=tmp_path) as url:
        for bots in ("classique", "expert"):
            _, record, _ = run("simulate", "--seed", "5" * 32, "--bots", bots, command=command)
            body = {"pseudonym": "Zoé", "player_key": "ab" * 16, "game": json.loads(record)}
            assert httpx.post(f"{url}/api/scores", json=body, timeout=30).status_code == 201
        with browser.new_context() as context:
            player = Visitor(context.new_page())
            player.page.goto(url)
            player.press("Défi du jour")
            player.awaited()
            player.press("Passer")
            player.sees(re.compile("^Passe$"))
