"""`coinche admin club`."""

import re
from dataclasses import replace
from typing import Annotated

import typer

from coinche.errors import quoted
from coinche_api.clubs.club import ID_DIGITS, LONGEST_NAME, Club
from coinche_api.clubs.ledger import Ledger, change
from coinche_api.identity import clean_name, tag_of

from ..failure import CommandError, printable
from .options import Data, TableName, open_store

club = typer.Typer(help="Show, rename or close a club.")

ClubId = Annotated[
    str, typer.Argument(metavar="CLUB", help="Its id, its page's address or its invitation link.")
]


@club.command()
def show(which: ClubId, data: Data = None, table: TableName = None) -> None:
    """Print a club's real name and its members."""
    found = club_named(Ledger(open_store(data, table).clubs), which)
    print(f"{printable(found.name)}: club {found.id}, created in {found.first_month}")
    print("tag", "role", "pseudonym", sep="\t")
    for member in found.members:
        role = "organiser" if member.player == found.organiser else "member"
        print(tag_of(member.player), role, printable(member.pseudonym), sep="\t")


@club.command()
def rename(which: ClubId, name: str, data: Data = None, table: TableName = None) -> None:
    """Give a club another name."""
    try:
        cleaned = clean_name(name, LONGEST_NAME)
    except ValueError as error:
        raise CommandError(f"the name {error}") from None

    def plan(ledger: Ledger) -> None:
        found = club_named(ledger, which)
        ledger.put(found.id, replace(found, name=cleaned))

    change(open_store(data, table).clubs, plan)
    print(f"The club is now {printable(cleaned)}.")


@club.command()
def close(which: ClubId, data: Data = None, table: TableName = None) -> None:
    """Delete a club for good. Its members keep their scores."""
    clubs = open_store(data, table).clubs
    found = club_named(Ledger(clubs), which)
    change(clubs, lambda ledger: ledger.put(found.id, None))
    print(f"Closed {printable(found.name)}. Members: {len(found.members)}.")


def club_named(ledger: Ledger, text: str) -> Club:
    named = re.search(f"[0-9a-f]{{{ID_DIGITS}}}", text.rpartition("#")[2])
    found = ledger.club(named[0]) if named else None
    if found is None:
        raise CommandError(f"{quoted(text)} names no club: its id is in the address of its page")
    return found
