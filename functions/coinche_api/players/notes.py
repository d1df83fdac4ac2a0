"""What was done to a player on purpose, and left no other trace.

A player's other devices learn of it here, and so does a restore, which could not otherwise tell
what was erased from what was lost. Times are in microseconds since the Unix epoch.
"""

import hashlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Final

from ..stores import Allowance, Store, Swap, formats

FORMAT: Final = 1


@dataclass(frozen=True, kw_only=True, slots=True)
class Note:
    revision: int = 0
    """Moves on when entries of past days come or go, so that a device reads them all again."""
    pseudonym: str | None = None
    named_at: int = 0
    erased_at: int = 0
    hidden: bool | None = None
    """The operator's last word, if any."""
    removed: dict[str, int] = field(default_factory=dict)
    """By board, when the entry that the operator removed had been sent."""
    merged_into: str | None = None
    merged_at: int = 0
    merged_elsewhere_at: int = 0
    """When it last went into another key than `merged_into`."""
    sealed_key: str | None = None
    """The key of `merged_into`, which only this player's own key unseals."""


def revised(note: Note) -> Note:
    return replace(note, revision=note.revision + 1)


def name_of_note(player: str) -> str:
    """A fingerprint, so that an erased player's tag and hash are nowhere in the store."""
    return f"note#{hashlib.sha256(f'note {player}'.encode()).hexdigest()[:32]}"


def read_note(store: Store, player: str) -> Note:
    name = name_of_note(player)
    return note_from_text(store.documents.read([name]).get(name))


def change_note(
    store: Store, player: str, changed: Callable[[Note], Note], allowance: Allowance | None = None
) -> None:
    change_named_note(store, name_of_note(player), changed, allowance)


def change_named_note(
    store: Store, name: str, changed: Callable[[Note], Note], allowance: Allowance | None = None
) -> None:
    while True:
        before = store.documents.read([name]).get(name)
        held = note_from_text(before)
        if (note := changed(held)) == held:
            return
        if store.documents.swap(
            [Swap(name=name, before=before, after=note_to_text(note))], allowance
        ):
            return


def note_to_text(note: Note) -> str:
    unset = asdict(Note())
    fields = {name: value for name, value in asdict(note).items() if value != unset[name]}
    return formats.to_text(FORMAT, fields)


def note_from_text(text: str | None) -> Note:
    return Note(**formats.from_text(text, "a player's note", FORMAT)) if text else Note()


def note_removal(store: Store, player: str, board: str, sent_at: int) -> None:
    def noted(note: Note) -> Note:
        if note.removed.get(board, -1) >= sent_at:
            return note
        return replace(note, removed=note.removed | {board: sent_at}, revision=note.revision + 1)

    change_note(store, player, noted)
