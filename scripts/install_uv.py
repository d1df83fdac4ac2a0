"""Installs uv into a folder, with the standard library alone. Usage: install_uv.py FOLDER"""

import hashlib
import importlib.util
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from urllib.parse import urljoin

UV = "uv==0.13.15"
PIP_INDEX = "https://pypi.org/simple/pip/"
PIP_LINK = re.compile(r'href="([^"]*pip-25\.2-py3-none-any\.whl)#sha256=(\w+)"')


def download(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=60) as answer:
            return bytes(answer.read())
    except OSError as error:
        sys.exit(f"This Python has no pip, and {url} could not be fetched: {error}")


def pip_command(scratch: Path) -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # Debian's Python comes without pip. Its wheel runs as it is, uninstalled.
    link, digest = PIP_LINK.findall(download(PIP_INDEX).decode())[0]
    content = download(urljoin(PIP_INDEX, link))
    if hashlib.sha256(content).hexdigest() != digest:
        sys.exit("The download of pip is damaged; try again.")
    (scratch / "pip.whl").write_bytes(content)
    return [sys.executable, str(scratch / "pip.whl" / "pip")]


def main(folder: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--quiet", "--upgrade", "--only-binary=:all:", "--target", folder]
        return subprocess.call([*pip_command(Path(scratch)), "install", *options, UV])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
