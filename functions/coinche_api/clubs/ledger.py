"""Reads clubs, and changes them whole or not at all.

A club's own document says who its members are. A player's list only says where to look: it holds
every club of theirs, and may hold one that has closed or removed them.
"""

import random
import time
from collections.abc import Callable
from typing import Final, TypeVar

from ..stores import Allowance, ClubStore, StoreUnavailableError, Swap
from .club import Club, club_from_text, club_to_text, ids_from_text, ids_to_text

Result = TypeVar("Result")

_PATIENCE_SECONDS: Final = 12
"""A hall that joins at once takes turns on one document."""
_LONGEST_PAUSE_SECONDS: Final = 1.0


class Ledger:
    """What one attempt has read, and what it would write."""

    def __init__(self, store: ClubStore) -> None:
        self._store = store
        self._read: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}

    def club(self, club_id: str) -> Club | None:
        text = self._text(f"club#{club_id}")
        return club_from_text(text) if text else None

    def clubs_of(self, player: str) -> list[Club]:
        """In the order joined."""
        listed = (self.club(club_id) for club_id in self._listed(player))
        return [club for club in listed if club and club.member(player)]

    def put(self, club_id: str, club: Club | None) -> None:
        self._write(f"club#{club_id}", club_to_text(club) if club else None)

    def relist(self, player: str, joined: str | None = None) -> None:
        """Brings the player's list up to date. Two changes to one player's clubs then collide."""
        ids = [club.id for club in self.clubs_of(player)]
        if joined and joined not in ids:
            ids.append(joined)
        self._write(f"player#{player}", ids_to_text(ids) if ids else None)

    def swaps(self) -> list[Swap]:
        """Empty if nothing changes. Else all that was written, so that all of it is checked."""
        swaps = [
            Swap(name=n, before=self._read[n], after=text) for n, text in self._written.items()
        ]
        return swaps if any(swap.before != swap.after for swap in swaps) else []

    def _listed(self, player: str) -> list[str]:
        text = self._text(f"player#{player}")
        return ids_from_text(text) if text else []

    def _text(self, name: str) -> str | None:
        if name not in self._read:
            self._read[name] = self._store.documents([name]).get(name)
        return self._written.get(name, self._read[name])

    def _write(self, name: str, text: str | None) -> None:
        self._text(name)
        self._written[name] = text


def change(
    store: ClubStore, plan: Callable[[Ledger], Result], allowance: Allowance | None = None
) -> Result:
    """Runs the plan on fresh reads until it is applied. It must change nothing once it has been."""
    deadline, ceiling = time.monotonic() + _PATIENCE_SECONDS, 0.02
    while True:
        ledger = Ledger(store)
        result = plan(ledger)
        swaps = ledger.swaps()
        if not swaps or store.swap(swaps, allowance):
            return result
        if time.monotonic() > deadline:
            raise StoreUnavailableError("other changes to the club keep coming first")
        time.sleep(random.uniform(0, ceiling))
        ceiling = min(2 * ceiling, _LONGEST_PAUSE_SECONDS)
