"""The released site, built from git, to measure and test today's beside it."""

import fcntl
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from .local_site import serve_process

RELEASE: Final = "408ad83"
_ROOT: Final = Path(__file__).parents[1]
_TREE: Final = _ROOT / "build" / RELEASE


def released_tree() -> Path:
    """That commit's files with its site built, kept under `build/`."""
    _TREE.mkdir(parents=True, exist_ok=True)
    # Two processes of the tests may ask at once.
    with (_TREE.parent / f"{RELEASE}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (_TREE / "frontend/dist/sw.js").exists():
            subprocess.run(["tar", "-x"], input=_archive(), cwd=_TREE, check=True)
            for step in (["ci", "--include=dev"], ["run", "build"]):
                npm = ["npm", *step]
                subprocess.run(npm, cwd=_TREE / "frontend", check=True, stdout=sys.stderr)
    return _TREE


@contextmanager
def released_site() -> Iterator[str]:
    """The address of that release's own server."""
    tree = released_tree()
    path = ":".join(str(tree / folder) for folder in ("cli", "functions", "layers/engine"))
    command = ["env", f"PYTHONPATH={path}", sys.executable, "-m", "coinche_cli"]
    with (
        tempfile.TemporaryDirectory() as data,
        serve_process(Path(data), command=command) as server,
    ):
        yield server.url


def _archive() -> bytes:
    found = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, capture_output=True, check=False)
    if found.returncode:
        raise RuntimeError(f"this clone lacks commit {RELEASE}: run `git fetch --unshallow`")
    return found.stdout
