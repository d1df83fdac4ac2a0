"""Writes the JavaScript of the page's bridge, and of all the engine that it imports."""

import argparse
import shutil
import sys
from pathlib import Path
from typing import Final

from .program import Program
from .types import UnsupportedError

_ROOT: Final = Path(__file__).parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m frontend.translator", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder, which is replaced")
    parser.add_argument("modules", nargs="+")
    parser.add_argument(
        "--checked", action="store_true", help="throw where JavaScript would differ"
    )
    options = parser.parse_args()
    program = Program([_ROOT / "layers/engine", _ROOT], options.out, is_checked=options.checked)
    try:
        program.translate(options.modules)
    except UnsupportedError as error:
        sys.exit(f"{error.place}: cannot translate {error}")
    if (options.out / "lazy.js").exists():
        shutil.rmtree(options.out)
    for path, text in program.files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
