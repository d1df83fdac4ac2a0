"""`coinche admin`: the operator's tools, on a data folder or on a DynamoDB table.

The table's modules are imported where they are used, so that other commands start without boto3.
"""

from functools import partial
from pathlib import Path
from typing import Annotated, Final

import typer

from coinche.errors import quoted
from coinche_api import calendar, moderation
from coinche_api.backend import system_clock
from coinche_api.boards import daily_board, entry_id, is_board, read_entry_id
from coinche_api.clubs.ledger import Ledger, change
from coinche_api.identity import tag_of
from coinche_api.stores import Entry, Store

from .failure import CommandError, printable
from .storage import DEFAULT_DATA, STORE_FILE, open_folder, open_table

admin = typer.Typer(help="Moderate the boards, in a data folder or in a DynamoDB table.")

_BOARD_FORMS: Final = "daily/YYYY-MM-DD or free/LEVEL/YYYY-MM"

Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The data folder of `coinche serve`.")
]
TableName = Annotated[
    str | None, typer.Option(metavar="NAME", help="A DynamoDB table: the stack's TableName.")
]
Id = Annotated[str, typer.Argument(metavar="ID", help="An entry's id, from `list` or the API.")]


@admin.command("list")
def list_board(
    board: Annotated[
        str | None, typer.Argument(metavar="BOARD", help=f"{_BOARD_FORMS}; today's by default.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="Rows.")] = 100,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Print the top of a board, with each entry's id and its real pseudonym."""
    name = daily_board(calendar.day_at(system_clock())) if board is None else _checked(board)
    page = _store(data, table).page(name, limit=limit, after=None)
    print("rank", "score", "tag", "id", "shown", "pseudonym", sep="\t")
    for rank, row in page.ranked:
        shown, pseudonym = "no" if row.hidden else "yes", printable(row.pseudonym)
        print(rank, row.score, tag_of(row.player), entry_id(row), shown, pseudonym, sep="\t")


@admin.command()
def hide(entry: Id, data: Data = None, table: TableName = None) -> None:
    """Hide a player's pseudonym on every board, for their later games too. The scores stay."""
    store = _store(data, table)
    found = _entry(store, entry)
    count = moderation.set_hidden(store, found.player, True)
    print(f"Hid the pseudonym of {_named(found)}. Entries: {count}.")


@admin.command()
def unhide(entry: Id, data: Data = None, table: TableName = None) -> None:
    """Show a hidden pseudonym again."""
    store = _store(data, table)
    found = _entry(store, entry)
    count = moderation.set_hidden(store, found.player, False)
    print(f"The pseudonym of {_named(found)} shows again. Entries: {count}.")


@admin.command()
def remove(entry: Id, data: Data = None, table: TableName = None) -> None:
    """Take one entry off its board for good. A daily game cannot be sent again."""
    store = _store(data, table)
    found = _entry(store, entry)
    moderation.remove_entry(store, found.board, found.player, system_clock())
    print(f"Removed the score of {found.score} by {_named(found)} from {found.board}.")


@admin.command()
def recount(
    board: Annotated[str, typer.Argument(metavar="BOARD", help=f"{_BOARD_FORMS}, or club/ID.")],
    table: Annotated[str, typer.Option(metavar="NAME", help="A restored DynamoDB table.")],
) -> None:
    """Make a board's counts, or a club's summaries, agree with the entries of a restored table."""
    from coinche_api.stores.dynamodb.recount import recount as mend_counts

    kind, _, club = board.partition("/")
    wrong = (
        _recount_club(table, club)
        if kind == "club"
        else mend_counts(open_table(table), _checked(board))
    )
    print(f"Counts mended on {board}: {wrong}.")


def _recount_club(name: str, club_id: str) -> int:
    from coinche_api.stores.dynamodb import DynamoStore, months

    table = open_table(name)
    store = DynamoStore(table)
    club = Ledger(store.clubs).club(club_id)
    if club is None:
        raise CommandError(
            f"no club has the id {quoted(club_id)}: it is in the address of its page"
        )
    wrong = 0
    for member in club.members:
        wrong += months.mend_all(table, member.player)
        change(store.clubs, partial(Ledger.relist, player=member.player, joined=club.id))
    return wrong


def _store(data: Path | None, table: str | None) -> Store:
    if table is not None:
        if data is not None:
            raise CommandError("give --data or --table, not both")
        from coinche_api.stores.dynamodb import DynamoStore

        return DynamoStore(open_table(table))
    folder = data or DEFAULT_DATA
    if not (folder / STORE_FILE).is_file():
        raise CommandError(f"no scores in {folder}: name the store with --data or --table")
    return open_folder(folder)


def _checked(board: str) -> str:
    if not is_board(board):
        raise CommandError(f"a board is {_BOARD_FORMS}, not {quoted(board)}")
    return board


def _entry(store: Store, text: str) -> Entry:
    key = read_entry_id(text.strip())
    if key is None:
        raise CommandError(f"{quoted(text)} is not an entry's id: `coinche admin list` shows them")
    entry = store.entry(*key)
    if entry is None:
        raise CommandError("no entry has that id in this store")
    return entry


def _named(entry: Entry) -> str:
    return f"{printable(entry.pseudonym)} #{tag_of(entry.player)}"
