"""The operator's own words, on top of the built-in list."""

from dataclasses import replace
from typing import Annotated

import typer

from coinche.errors import quoted
from coinche_api.screening.names import words_in
from coinche_api.screening.rules import Rules, change_rules, read_rules

from ..failure import CommandError, printable
from .options import Data, TableName, open_store


def words(
    add: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Hide names that hold it.")
    ] = None,
    allow: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Let it through.")] = None,
    forget: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Undo either.")] = None,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Print or change the words that hide a pseudonym or a club's name."""
    added, allowed, forgotten = (
        {_checked(word) for word in given or ()} for given in (add, allow, forget)
    )
    if both := added & allowed:
        raise CommandError(f"{quoted(min(both))} cannot be both added and allowed")

    def changed(rules: Rules) -> Rules:
        return replace(
            rules,
            added_words=sorted({*rules.added_words, *added} - allowed - forgotten),
            allowed_words=sorted({*rules.allowed_words, *allowed} - added - forgotten),
        )

    store = open_store(data, table)
    rules = change_rules(store, changed) if added or allowed or forgotten else read_rules(store)
    print(printable(f"Added: {', '.join(rules.added_words) or 'none'}"))
    print(printable(f"Allowed: {', '.join(rules.allowed_words) or 'none'}"))


def _checked(text: str) -> str:
    if len(found := words_in(text)) < 2:
        raise CommandError(f"a word has at least two letters, unlike {quoted(text)}")
    return found
