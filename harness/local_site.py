"""`coinche serve` in a process of its own, for the benchmarks and the tests."""

import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

COINCHE: Final = [sys.executable, "-m", "coinche_cli"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Server:
    url: str
    process: subprocess.Popen[str]
    log: list[str]
    """The lines printed after the address. Whole once the server has stopped."""


@contextmanager
def serve_process(
    data: Path, *flags: str, command: Sequence[str] = COINCHE, cwd: Path | None = None
) -> Iterator[Server]:
    arguments = [*command, "serve", "--port", "0", "--data", str(data), *flags]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, cwd=cwd
    ) as process:
        assert process.stdout is not None
        log: list[str] = []
        # A full pipe would stall the server.
        reader = threading.Thread(target=log.extend, args=[process.stdout], daemon=True)
        try:
            url = _announced_url(process.stdout)
            reader.start()
            yield Server(url=url, process=process, log=log)
        finally:
            process.terminate()
            if reader.is_alive():
                reader.join()


@contextmanager
def local_site() -> Iterator[str]:
    """The address of a server on a scratch folder."""
    with tempfile.TemporaryDirectory() as data, serve_process(Path(data)) as server:
        yield server.url


def _announced_url(output: Iterator[str]) -> str:
    printed = ""
    for line in output:
        if found := re.match(r"Coinche is at (\S+)", line):
            return found[1]
        printed += line
    raise RuntimeError(f"the server did not start: {printed}")
