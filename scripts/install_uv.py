"""Installs uv into a folder, with the standard library alone. Usage: install_uv.py FOLDER"""

import hashlib
import importlib.util
import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

UV = "uv==0.13.15"
PIP_RELEASE = "https://pypi.org/pypi/pip/25.2/json"


def pip_command(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian's Python comes without pip. Its wheel runs as it is, uninstalled.
    with urllib.request.urlopen(PIP_RELEASE, timeout=60) as answer:
        wheel = next(file for file in json.load(answer)["urls"] if file["url"].endswith(".whl"))
    with urllib.request.urlopen(wheel["url"], timeout=60) as answer:
        content = answer.read()
    if hashlib.sha256(content).hexdigest() != wheel["digests"]["sha256"]:
        sys.exit("The download of pip is damaged; try again.")
    (scratch / "pip.whl").write_bytes(content)
    return [sys.executable, str(scratch / "pip.whl" / "pip")]


def main(folder: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--quiet", "--upgrade", "--only-binary=:all:", "--target", folder]
        return subprocess.call([*pip_command(Path(scratch)), "install", *options, UV])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
