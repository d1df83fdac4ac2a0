"""The Python that the two workers are built with."""

import ast
import json
import subprocess
from pathlib import Path

import pytest

from coinche.bots import BOT_IDS

FRONTEND = Path(__file__).parents[2] / "frontend"
LOAD_BUNDLES = """
import { runnerImport } from "vite";
const { pythonFiles, pythonBundles } = (await runnerImport("./build/pythonSources.ts")).module;
const { table, study, bots } = pythonBundles(".");
console.log(JSON.stringify([Object.fromEntries(pythonFiles(".")), table, study, bots]));
"""


@pytest.fixture(scope="module")
def bundles():
    command = ["node", "--input-type=module", "--eval", LOAD_BUNDLES]
    return json.loads(subprocess.check_output(command, cwd=FRONTEND))


def tree_without_prose(source):
    """Each statement with its line, but for strings that stand alone."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.dump(tree), [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def test_taking_out_comments_and_docstrings_changes_nothing_else(bundles):
    files, _, study, _ = bundles
    sources = {path: Path(file).read_text(encoding="utf-8") for path, file in files.items()}
    assert study.keys() == sources.keys()
    for path, source in sources.items():
        assert tree_without_prose(study[path]) == tree_without_prose(source), path
    assert sum(map(len, study.values())) < 0.9 * sum(map(len, sources.values()))


def test_the_tables_worker_is_built_without_the_coach(bundles):
    _, table, study, bots = bundles
    assert table.items() < study.items()
    of_bots = {path for sources in bots.values() for path in sources}
    left_out = {path.rpartition("/")[0] for path in study.keys() - table.keys() - of_bots}
    assert left_out == {"coinche/coach", "bridge/study"}
    assert not [path for path in table if "coach" in path or "study" in path]


def test_each_bot_is_bundled_apart_from_the_table_and_from_the_other_level(bundles):
    _, table, _, bots = bundles
    assert sorted(bots) == list(BOT_IDS)
    assert [path for path in table if "/bots/" in path] == ["coinche/bots/__init__.py"]
    assert not [path for path in bots["classique-1"] if "expert" in path]
    assert not [path for path in bots["expert-1"] if "classique" in path]
    assert not [path for path in bots["classique-2"] if "expert" in path]
