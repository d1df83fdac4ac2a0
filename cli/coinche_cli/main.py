"""The `coinche` command: its sub-commands, and the one place where errors are printed."""

import io
import os
import sys

import typer

from coinche.errors import CoincheError
from coinche_api.restoring.steps import WrongBackupError
from coinche_api.stores import StoreUnavailableError

from .admin import admin
from .arena.command import arena
from .check import check
from .failure import CommandError, printable
from .leaderboard import leaderboard
from .position import position
from .replay import replay
from .review import review
from .serve import serve
from .simulate import simulate

app = typer.Typer(
    help="Coinche against three bots: serve the game, or work with its records.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, simulate, replay, review, position, leaderboard, arena, check):
    app.command()(command)
app.add_typer(admin, name="admin")

_USAGE_ERROR = 2
_INTERRUPTED = 130


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that is not UTF-8 shows what it cannot draw as escapes.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = app(args=sys.argv[1:] or ["--help"], prog_name="coinche", standalone_mode=False)
        sys.stdout.flush()
    except (CommandError, CoincheError, WrongBackupError) as error:
        return _fail(str(error), 1)
    except StoreUnavailableError as error:
        return _fail(f"the store is unavailable: {error}", 1)
    except typer.TyperException as error:
        return _fail(error.format_message(), _USAGE_ERROR)
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(error.strerror or str(error), 1)
    return status or 0


def _fail(message: str, status: int) -> int:
    print(f"coinche: {printable(message)}", file=sys.stderr)
    return status
