"""A key that was merged into another leads to it, so that no device is left behind."""

import hmac
from typing import Final

from ..names import player_of
from ..stores import Store
from .notes import Note, read_note

_LONGEST_CHAIN: Final = 20


def sealed(key: str, *, by: str, at: int) -> str:
    """Sealing again unseals. The store holds neither key, and the time makes each pad new."""
    pad = hmac.digest(bytes.fromhex(by), f"merged at {at}".encode(), "sha256")[:16]
    return f"{int(key, 16) ^ int.from_bytes(pad):032x}"


def current_key(store: Store, key: str) -> tuple[str, Note]:
    """The key that now speaks for this one's player, and its note."""
    key, note = key.lower(), read_note(store, player_of(key))
    # Bounded, since two merges that cross can leave two keys leading to each other.
    for _ in range(_LONGEST_CHAIN):
        if note.sealed_key is None:
            break
        key = sealed(note.sealed_key, by=key, at=note.merged_at)
        note = read_note(store, player_of(key))
    return key, note
