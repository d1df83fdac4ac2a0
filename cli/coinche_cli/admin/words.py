"""The operator's own words, on top of the built-in list."""

import unicodedata
from dataclasses import replace
from typing import Annotated

import typer

from coinche.quoting import quoted
from coinche_api.moderation.names import as_listed
from coinche_api.moderation.rules import Rules, change_rules, read_rules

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
    added, allowed = ({_checked(word) for word in given or ()} for given in (add, allow))
    forgotten = set(map(as_listed, forget or ()))
    if twice := added & allowed | forgotten & (added | allowed):
        raise CommandError(f"{quoted(min(twice))} is given to two of --add, --allow and --forget")

    def changed(rules: Rules) -> Rules:
        if unknown := forgotten - {*rules.added_words, *rules.allowed_words}:
            raise CommandError(
                f"{quoted(min(unknown))} is not one of your words; --allow lifts a built-in one"
            )
        rules = replace(
            rules,
            added_words=sorted({*rules.added_words, *added} - allowed - forgotten),
            allowed_words=sorted({*rules.allowed_words, *allowed} - added - forgotten),
        )
        if idle := [word for word in added if not rules.names.hides(word)]:
            raise CommandError(f"{quoted(min(idle))} would hide nothing: it holds an allowed word")
        return rules

    store = open_store(data, table)
    rules = change_rules(store, changed) if added or allowed or forgotten else read_rules(store)
    print(printable(f"Added: {', '.join(rules.added_words) or 'none'}"))
    print(printable(f"Allowed: {', '.join(rules.allowed_words) or 'none'}"))


def _checked(text: str) -> str:
    if "," in text or ";" in text:
        raise CommandError(f"give each word its own flag, unlike {quoted(text)}")
    word = as_listed(text)
    is_emoji = len(word) == 1 and unicodedata.category(word) == "So"
    if len(word.replace(" ", "")) < 2 and not is_emoji:
        raise CommandError(f"a word has at least two letters or digits, unlike {quoted(text)}")
    return word
