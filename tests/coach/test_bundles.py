"""The Python that the two workers are built with."""

import ast
import json
import re
import subprocess
import typing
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


class WithoutProseOrTypes(ast.NodeTransformer):
    """Leaves what MicroPython runs."""

    def visit_Expr(self, node):
        if isinstance(node.value, ast.Constant):
            node.value.value = ""
        return node

    def visit_If(self, node):
        is_type_only = ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
        return None if is_type_only else self.generic_visit(node)

    def visit_ImportFrom(self, node):
        return None if node.module in ("typing", "__future__") else node

    def visit_FunctionDef(self, node):
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node):
        node.annotation = None
        return node

    def visit_AnnAssign(self, node):
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else node


def what_runs(source):
    """Each statement with its line, and the names of `typing` that they need but lack."""
    imported = re.findall(
        r"\w+", " ".join(re.findall("^from typing import (.*)", source, re.MULTILINE))
    )
    tree = WithoutProseOrTypes().visit(ast.parse(source))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    lines = [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    return ast.dump(tree), lines, (used & set(typing.__all__)) - set(imported)


def test_taking_out_comments_docstrings_and_types_changes_nothing_else(bundles):
    files, _, study, _ = bundles
    sources = {path: Path(file).read_text(encoding="utf-8") for path, file in files.items()}
    assert study.keys() == sources.keys()
    for path, source in sources.items():
        assert what_runs(study[path]) == what_runs(source), path
    assert sum(map(len, study.values())) < 0.8 * sum(map(len, sources.values()))


def test_the_tables_worker_is_built_without_the_coach(bundles):
    _, table, study, bots = bundles
    assert table.items() < study.items()
    of_bots = {path for sources in bots.values() for path in sources}
    left_out = {path.rpartition("/")[0] for path in study.keys() - table.keys() - of_bots}
    assert left_out == {"coinche/review", "bridge/study"}
    assert not [path for path in table if "review" in path or "study" in path]


def test_each_bot_is_bundled_apart_from_the_table_and_from_the_other_level(bundles):
    _, table, _, bots = bundles
    assert sorted(bots) == list(BOT_IDS)
    assert [path for path in table if "/bots/" in path] == ["coinche/bots/__init__.py"]
    assert not [path for path in bots["classique-1"] if "expert" in path]
    assert not [path for path in bots["expert-1"] if "classique" in path]
    assert not [path for path in bots["classique-2"] if "expert" in path]
