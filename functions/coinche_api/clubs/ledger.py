"""Reads clubs, and changes them whole or not at all.

A club's own document says who its members are. A player's list only says where to look: it holds
every club of theirs, and may hold one that has closed or removed them.
"""

import random
import time
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Final, TypeVar

from ..stores import Allowance, Store, StoreUnavailableError, Swap, formats
from .club import FORMAT, Club, Listed, Past, club_from_text, club_to_text

Result = TypeVar("Result")

_PATIENCE_SECONDS: Final = 12
"""A hall that joins at once takes turns on one document."""
_LONGEST_PAUSE_SECONDS: Final = 1.0


class Ledger:
    """What one attempt has read, and what it would write."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.orphans: list[str] = []
        """The pasts of the clubs that it closes, which may be too many for one transaction."""
        self._read: dict[str, str | None] = {}
        self._written: dict[str, str | None] = {}

    def club(self, club_id: str) -> Club | None:
        text = self._text(f"club#{club_id}")
        return club_from_text(text) if text else None

    def clubs_of(self, player: str) -> list[Club]:
        """In the order joined."""
        listed = (self.club(club_id) for club_id in self.listed(player).clubs)
        return [club for club in listed if club and club.member(player)]

    def put(self, club: Club) -> Club:
        self._write(f"club#{club.id}", club_to_text(club))
        return club

    def close(self, club: Club) -> None:
        """Leaves a note, by which a restore tells a closed club from a lost one."""
        self._write(f"club#{club.id}", None)
        self._write(f"note#closed-{club.id}", formats.to_text(FORMAT, {}))
        self.orphans += [stay.id for stay in club.past]

    def has_closed(self, club_id: str) -> bool:
        return self._text(f"note#closed-{club_id}") is not None

    def past(self, past_id: str) -> Past | None:
        text = self._text(f"past#{past_id}")
        return Past(**formats.from_text(text, "a member's past", FORMAT)) if text else None

    def put_past(self, past_id: str, past: Past | None) -> None:
        self._write(f"past#{past_id}", formats.to_text(FORMAT, asdict(past)) if past else None)

    def listed(self, player: str) -> Listed:
        text = self._text(f"player#{player}")
        return Listed(**formats.from_text(text, "a list of clubs", FORMAT)) if text else Listed()

    def relist(self, player: str, joined: str | None = None) -> None:
        """Brings the player's list up to date. Two changes to one player's clubs then collide."""
        ids = [club.id for club in self.clubs_of(player)]
        if joined and joined not in ids:
            ids.append(joined)
        self._put_list(player, replace(self.listed(player), clubs=ids))

    def list_past(self, player: str, past_id: str, *, is_theirs: bool) -> None:
        listed = self.listed(player)
        if (past_id in listed.past) != is_theirs:
            others = [each for each in listed.past if each != past_id]
            self._put_list(player, replace(listed, past=others + [past_id] * is_theirs))

    def swaps(self) -> list[Swap]:
        """Empty if nothing changes. Else all that was written, so that all of it is checked."""
        swaps = [
            Swap(name=n, before=self._read[n], after=text) for n, text in self._written.items()
        ]
        return swaps if any(swap.before != swap.after for swap in swaps) else []

    def _put_list(self, player: str, listed: Listed) -> None:
        text = None if listed == Listed() else formats.to_text(FORMAT, asdict(listed))
        self._write(f"player#{player}", text)

    def _text(self, name: str) -> str | None:
        if name not in self._read:
            self._read[name] = self.store.documents.read([name]).get(name)
        return self._written.get(name, self._read[name])

    def _write(self, name: str, text: str | None) -> None:
        self._text(name)
        self._written[name] = text


def change(
    store: Store, plan: Callable[[Ledger], Result], allowance: Allowance | None = None
) -> Result:
    """Runs the plan on fresh reads until it is applied. It must change nothing once it has been."""
    deadline, ceiling = time.monotonic() + _PATIENCE_SECONDS, 0.02
    while True:
        ledger = Ledger(store)
        result = plan(ledger)
        swaps = ledger.swaps()
        if not swaps or store.documents.swap(swaps, allowance):
            for past_id in ledger.orphans:
                change(store, partial(Ledger.put_past, past_id=past_id, past=None))
            return result
        if time.monotonic() > deadline:
            raise StoreUnavailableError("other changes to the club keep coming first")
        time.sleep(random.uniform(0, ceiling))
        ceiling = min(2 * ceiling, _LONGEST_PAUSE_SECONDS)
