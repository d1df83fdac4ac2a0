"""The command's flags, and the board that they name."""

from typing import Annotated, Literal

import typer

from coinche.bots import level_of
from coinche.bots.registry import DEFAULT_LEVEL

from ..failure import CommandError
from ..notation import tidy_word


def leaderboard(
    url: Annotated[str, typer.Option("--url", metavar="URL", help="The site's address.")],
    output: Annotated[
        Literal["table", "json", "csv", "spreadsheet"],
        typer.Option("--format", help="How to print it."),
    ] = "table",
    board: Annotated[
        Literal["daily", "free"] | None,
        typer.Option(help="Daily by default; free with --month or --level."),
    ] = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="A daily board; today's by default.")
    ] = None,
    month: Annotated[
        str | None, typer.Option(metavar="YYYY-MM", help="A free board; this month's by default.")
    ] = None,
    level: Annotated[
        str | None, typer.Option(metavar="ID", help=f"A free board; {DEFAULT_LEVEL} by default.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="Rows; all by default.")
    ] = None,
) -> None:
    """Print a site's board: today's by default."""
    # Imported here, so that the other commands start without an HTTP client.
    from ..client import Client
    from .formats import PRINTERS
    from .reading import read_board, today

    is_free = board == "free" or month is not None or level is not None
    if is_free and (board == "daily" or date is not None):
        raise CommandError("--date goes with the daily board, --month and --level with a free one")

    with Client(url) as client:
        # Every page names the day or the month, else midnight would switch boards under way.
        if is_free:
            level = level_of(tidy_word(level or DEFAULT_LEVEL))
            query = {"board": "free", "level": level, "month": month or f"{today(client):%Y-%m}"}
        else:
            query = {"board": "daily", "date": date or today(client).isoformat()}
        PRINTERS[output](read_board(client, query, limit))
