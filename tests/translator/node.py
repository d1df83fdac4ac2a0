"""Translates Python and runs it under Node."""

import json
import subprocess
from pathlib import Path

from frontend.translator.program import Program

ROOT = Path(__file__).parents[2]


def translate(out, modules, roots=(), *, is_checked=True):
    program = Program([*roots, ROOT / "layers/engine", ROOT], out, is_checked=is_checked)
    program.translate(modules)
    for path, text in (program.files | {out / "package.json": '{"type": "module"}'}).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return out


def call(out, module, calls):
    """For each function's name and arguments, its result or `{"threw": the error's class}`."""
    command = ["node", Path(__file__).with_name("driver.mjs"), out, module.replace(".", "/")]
    done = subprocess.run(
        command, input=json.dumps(calls), stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def run_source(folder, source, calls, **options):
    (folder / "sample.py").write_text(source)
    return call(translate(folder / "out", ["sample"], [folder], **options), "sample", calls)


def as_json(value):
    """As text, in which `true` is no `1`."""
    return json.dumps(value, sort_keys=True)
