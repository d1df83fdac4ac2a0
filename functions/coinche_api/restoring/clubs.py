"""Putting back a lost club, a member's finished months, or a player's list of clubs.

A club that the live store still has is left as it is: its one document holds all that was done.
"""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial

from ..boards import calendar, daily_board
from ..clubs import membership, past
from ..clubs.club import FORMAT, Club, Member, Stay, club_from_text
from ..clubs.ledger import Ledger, change
from ..players.notes import read_note
from ..stores import Store, formats
from ..stores.contents import Contents
from .fates import Fates


def clubs_in(contents: Contents) -> dict[str, Club]:
    texts = (text for name, text in contents.documents.items() if name.startswith("club#"))
    return {club.id: club for club in map(club_from_text, texts)}


class Clubs:
    def __init__(
        self, backup: Store, store: Store, held: Contents, fates: Fates, now: datetime
    ) -> None:
        self._backup, self._store, self._held = backup, store, held
        self._fates, self._now = fates, now
        self._listing: dict[str, set[str]] = defaultdict(set)
        """By the id of a club or a past, the players whose live list has it."""
        for name, text in held.documents.items():
            if name.startswith("player#"):
                lists = formats.from_text(text, "a list of clubs", FORMAT)
                for listed in (*lists["clubs"], *lists.get("past", ())):
                    self._listing[listed].add(name.removeprefix("player#"))

    def put_back(self, saved: Club, erased: set[str]) -> bool:
        """`erased` are players who count as such, with no note to say so."""
        club: Club | None = saved
        for row in saved.members:
            if club and (row.player in erased or self._has_left(saved, row.player)):
                club = club.without(row.player, self._now)
            elif club:
                club = self._with_row_as_now(club, row, row.since * 1_000_000)

        def plan(ledger: Ledger) -> bool:
            is_lost = not (ledger.club(saved.id) or ledger.has_closed(saved.id))
            return bool(club and is_lost and ledger.put(club))

        return change(self._store, plan)

    def mend(self, club: Club) -> None:
        """One transaction a row, since a club has more rows than a transaction can hold."""
        for stay in club.past:
            if not self._listing[stay.id] or f"past#{stay.id}" not in self._held.documents:
                change(self._store, partial(self._plan_past, stay))
        for row in club.members:
            if row.player not in self._listing[club.id]:
                change(self._store, partial(self._plan_row, club.id, row.player))

    def _has_left(self, club: Club, player: str) -> bool:
        """Their list says so. An empty one is not kept, so it may also have been lost."""
        keys, listing = self._fates.keys_of(player), self._listing[club.id]
        are_lists_whole = bool(listing) and "documents" not in self._held.torn
        has_list = any(f"player#{key}" in self._held.documents for key in keys)
        return bool(listing) and listing.isdisjoint(keys) and (has_list or are_lists_whole)

    def _with_row_as_now(self, club: Club, row: Member, since: int) -> Club | None:
        now = self._fates.as_now(row, since)
        if now is None:
            return club.without(row.player, self._now)
        club = club.with_member(replace(now, player=row.player), in_place_of=row.player)
        return membership.merged(club, row.player, now.player)

    def _plan_row(self, club_id: str, player: str, ledger: Ledger) -> None:
        """A row that no list led to was out of reach of its player's changes."""
        club = ledger.club(club_id)
        if not club or not (row := club.member(player)):
            return
        # A merge, which names the key, may have brought it a row that is older.
        since = max(row.since * 1_000_000, read_note(self._store, player).named_at)
        if (mended := self._with_row_as_now(club, row, since)) is None:
            ledger.close(club)
            return
        ledger.put(mended)
        for key in filter(mended.member, self._fates.keys_of(player)):
            ledger.relist(key, club_id)

    def _plan_past(self, stay: Stay, ledger: Ledger) -> None:
        row = ledger.past(stay.id) or Ledger(self._backup).past(stay.id)
        if row and (player := row.player):
            ended = datetime.combine(date.fromisoformat(f"{stay.before_month}-01"), time.min)
            since = calendar.microseconds(ended.replace(tzinfo=calendar.PARIS))
            scores = {
                day: score
                for day, score in row.scores.items()
                if not self._fates.was_removed(player, daily_board(date.fromisoformat(day)), 0)
            }
            row = replace(row, scores=scores)
            row = self._fates.as_now(row, since) or past.anonymous(row)
        ledger.put_past(stay.id, row)
        if row and row.player:
            ledger.list_past(row.player, stay.id, is_theirs=True)
