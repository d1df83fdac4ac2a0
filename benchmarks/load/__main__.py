"""Usage: python -m benchmarks.load [rush] [scale] [floods] [cloud]. All four by default."""

import sys
import tempfile
import time
from pathlib import Path
from typing import Final

import httpx

from harness.load.caller import LoadError, expect_equal
from harness.load.games import SCORES_PER_HOUR
from harness.load.rush import run_rush
from harness.local_site import serve_process
from infra.emulated_stage import Stage
from infra.emulator import emulator

from .floods import run_floods
from .scale import run_scale


def _rush_locally(folder: Path) -> None:
    with (
        serve_process(folder, "--scores-per-hour", str(SCORES_PER_HOUR)) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        print(run_rush(client, players=500))
    expect_equal("the server's log", server.log, [])


def _rush_on_the_emulator(folder: Path) -> None:
    with emulator(folder) as endpoint:
        stage = Stage(endpoint, folder)
        stage.bootstrap()
        stage.deploy(scores_per_hour=SCORES_PER_HOUR)
        with stage.api() as client:
            print(run_rush(client, players=80))


_PARTS: Final = {
    "rush": _rush_locally,
    "scale": run_scale,
    "floods": run_floods,
    "cloud": _rush_on_the_emulator,
}


def main(names: list[str]) -> None:
    if not set(names) <= set(_PARTS):
        sys.exit(__doc__)
    for name in names or _PARTS:
        print(f"== {name}", flush=True)
        began = time.perf_counter()
        with tempfile.TemporaryDirectory() as folder:
            try:
                _PARTS[name](Path(folder))
            except LoadError as error:
                sys.exit(f"{name} failed: {error}")
        print(f"({time.perf_counter() - began:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
