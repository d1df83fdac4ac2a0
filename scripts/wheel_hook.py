"""Hatch build hook: builds the site into the wheel, so that the wheel's user needs no Node."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout serves frontend/dist, which `make` builds.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("building the site needs Node 20.19 or later; npm was not found")

        # Built in a copy, because `npm ci` would empty the checkout's node_modules while in use.
        self._scratch = tempfile.TemporaryDirectory()
        copy = Path(self._scratch.name)
        built = shutil.ignore_patterns("node_modules", "dist", "translated", "__pycache__")
        for folder in ("frontend", "layers"):
            shutil.copytree(Path(self.root, folder), copy / folder, ignore=built)
        subprocess.run([npm, "ci", "--include=dev"], cwd=copy / "frontend", check=True)
        environment = os.environ | {"PYTHON": sys.executable}
        subprocess.run([npm, "run", "build"], cwd=copy / "frontend", env=environment, check=True)
        build_data["force_include"][str(copy / "frontend" / "dist")] = "coinche_cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
