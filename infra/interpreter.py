"""Finds a Python of the functions' version, which alone can compile their bytecode."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Final

from .paths import TOOLS, UV

PYTHON_VERSION: Final = "3.14"

_FROM_UV: Final = TOOLS / "python"
_FROM_CONDA: Final = TOOLS / f"conda-python-{PYTHON_VERSION}"
_DOWNLOAD_SECONDS: Final = 300


@cache
def runtime_python() -> Path | None:
    """One that is installed, else uv's download, else conda-forge's where that is blocked."""
    installers: list[list[str | Path]] = [
        [UV, "python", "install", "--no-bin", "--no-registry", PYTHON_VERSION]
    ]
    if micromamba := shutil.which("micromamba"):
        channel = ["--override-channels", "--channel", "conda-forge"]
        package = f"python={PYTHON_VERSION}"
        installers.append([micromamba, "create", "-y", "--prefix", _FROM_CONDA, *channel, package])
    while (python := _installed()) is None and installers:
        _output(installers.pop(0))
    return python


def _installed() -> Path | None:
    for wanted in (str(_FROM_CONDA / "bin" / "python"), f"cpython@{PYTHON_VERSION}"):
        if found := _output([UV, "python", "find", "--system", "--no-project", wanted]):
            return Path(found)
    return None


def _output(command: list[str | Path]) -> str | None:
    environment = os.environ | {"UV_PYTHON_INSTALL_DIR": str(_FROM_UV)}
    try:
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=_DOWNLOAD_SECONDS
        )
    except subprocess.TimeoutExpired:
        return None
    return done.stdout.strip() if done.returncode == 0 else None
