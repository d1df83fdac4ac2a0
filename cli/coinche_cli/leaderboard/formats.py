"""Prints a board. Its text is other people's, and stays text in a terminal and in a spreadsheet."""

import csv
import io
import json
import re
import shutil
import sys
from typing import Final, TextIO

from rich.cells import cell_len, set_cell_size

from ..failure import printable
from .reading import Board

_WIDEST_TABLE: Final = 80
_NARROWEST_WITH_TOTALS: Final = 56
_MOST_CHARACTERS: Final = 200

# Where a spreadsheet may see a formula begin. A French one also begins a cell after a semicolon.
_FORMULA: Final = re.compile(
    r"""(?:^|(?<=;)) (?=[\s"\u200c\u200d\U000e0030-\U000e007f]*
    [-=+@\uff0d\uff1d\uff0b\uff20\ufe63\ufe66\ufe62\ufe6b])
    | ^(?=\s)""",
    re.VERBOSE,
)


def print_table(board: Board) -> None:
    """The pseudonym comes last: whatever its width or direction, it cannot pass for a tag."""
    width = _WIDEST_TABLE
    if sys.stdout.isatty():
        width = min(width, shutil.get_terminal_size().columns)
    rank_width = max(len("Rank"), len(str(board.players)))

    def print_line(rank: object, score: object, totals: str, tag: str, name: str) -> None:
        middle = f"{totals:>9}  " if width >= _NARROWEST_WITH_TOTALS else ""
        print(_cropped(f"{rank:>{rank_width}}  {score:>5}  {middle}{tag:11.11}  {name}", width))

    players = "1 player" if board.players == 1 else f"{board.players} players"
    print(printable(f"{' '.join(board.query.values())}: {players}"))
    print_line("Rank", "Score", "Totals", "Tag", "Pseudonym")
    for row in board.rows:
        print_line(row.rank, row.score, "{}-{}".format(*row.totals), f"#{row.tag}", row.pseudonym)


def print_json(board: Board) -> None:
    """In ASCII, so every pseudonym is exact and none holds a raw control code."""
    head = json.dumps(board.query | {"players": board.players})
    print(head.removesuffix("}"), '"entries": [', sep=", ", end="")
    for index, row in enumerate(board.rows):
        print(",\n" if index else "\n", json.dumps(row.model_dump()), end="")
    print("\n]}")


def print_csv(board: Board) -> None:
    _write_rows(board, sys.stdout, ",", "\n")


def print_spreadsheet(board: Board) -> None:
    """As a French Excel opens it: UTF-8 with its mark, whatever the terminal, and semicolons."""
    text = io.StringIO()
    _write_rows(board, text, ";", "\r\n")
    sys.stdout.buffer.write(text.getvalue().encode("utf-8-sig"))


def _write_rows(board: Board, out: TextIO, delimiter: str, ending: str) -> None:
    writer = csv.writer(out, delimiter=delimiter, lineterminator=ending)
    writer.writerow(("rank", "pseudonym", "tag", "score", "us", "them", "id", "shown_as"))
    for row in board.rows:
        # A spreadsheet reads the tag 1234e56789 or the name 007 as a number, but not both together.
        texts = (row.pseudonym, row.tag, row.id, f"{row.pseudonym} #{row.tag}")
        pseudonym, tag, entry, shown_as = (_FORMULA.sub("'", printable(text)) for text in texts)
        writer.writerow((row.rank, pseudonym, tag, row.score, *row.totals, entry, shown_as))


PRINTERS: Final = {
    "table": print_table,
    "json": print_json,
    "csv": print_csv,
    "spreadsheet": print_spreadsheet,
}


def _cropped(line: str, width: int) -> str:
    """A line that wrapped could pass for a row of its own."""
    encoding = sys.stdout.encoding
    text = printable(line[:_MOST_CHARACTERS]).encode(encoding, "backslashreplace").decode(encoding)
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 3, 0)) + "..."
