"""Reads a whole table, for a restore."""

from datetime import date

from coinche.errors import CoincheError

from ...boards import is_board
from .. import StoreUnavailableError
from ..contents import Contents
from . import items
from .table import Item, Table


def contents_of(table: Table) -> Contents:
    found = Contents()
    for item in table.scan():
        try:
            _add(found, items.checked(item))
        except (AttributeError, CoincheError, LookupError, TypeError, ValueError) as error:
            raise StoreUnavailableError(
                f"the item {item['pk']} {item['sk']} is damaged: delete it, then restore it"
            ) from error
    return found


def _add(found: Contents, item: Item) -> None:
    (kind, _, name), part = item["pk"].partition("#"), item["sk"]
    if part == "text":
        found.add_document(item["pk"], item["text"])
    elif kind == "day":
        day = date.fromisoformat(name)
        found.days[day] = items.day_from(day, item)
    elif kind == "counts" and name.count("#") == 2:
        board = name.partition("#")[0]
        found.counted.update({(board, int(n)): int(item[n]) for n in item if n.isdigit()})
    elif part == "hidden":
        found.hidden.add(name)
    elif items.is_entry(item):
        found.add_entry(items.entry_from(item))
    elif is_board(part):
        found.bars[part, name] = int(item["expires"])
