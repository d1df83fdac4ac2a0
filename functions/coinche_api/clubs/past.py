"""A finished month is final: its rows are those of the members at the moment when it closed.

Nothing is written at that moment. A member's row is made from their entries until they go or merge,
and just before either, their finished months are copied into a `Past`.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from ..boards import DAILY_BOARDS, calendar
from ..names import ERASED_PSEUDONYM
from ..stores import Store
from .club import Club, Member, Past, Stay
from .ledger import Ledger, change


class Contender(NamedTuple):
    """A row of a month, before its points are counted."""

    id: str
    who: Member | Past
    scores: dict[date, int]


def contenders(ledger: Ledger, club: Club, month: str, now: datetime) -> list[Contender]:
    # A month from before the club has no result to keep.
    members = [
        member
        for member in club.members
        if member.first_live_month <= month or month < club.first_month
    ]
    days = calendar.begun_days_of(month, now)
    scores = ledger.store.members.scores_on(days, [member.player for member in members])
    rows = {each.player: Contender(each.player, each, scores[each.player]) for each in members}
    for stay in club.past:
        if stay.first_month <= month < stay.before_month and (past := ledger.past(stay.id)):
            # Two members who have since merged keep a row each.
            row_id = past.player if past.player and past.player not in rows else stay.id
            kept = {day: past.scores[str(day)] for day in days if str(day) in past.scores}
            rows[row_id] = Contender(row_id, past, kept)
    return list(rows.values())


def keep_finished_months(ledger: Ledger, club: Club, player: str, now: datetime) -> Club:
    """Returns the club to put. No table changes by it."""
    member = club.member(player)
    assert member is not None
    first, before = max(member.first_live_month, club.first_month), calendar.first_open_month(now)
    if first >= before:
        return club
    entries = ledger.store.entries_of(player, DAILY_BOARDS, since=first)
    days = {entry.board.removeprefix(DAILY_BOARDS): entry.score for entry in entries}
    scores = {day: score for day, score in days.items() if day < before}
    stay = Stay(secrets.token_hex(16), first, before)
    past = Past(player=player, pseudonym=member.pseudonym, hidden=member.hidden, scores=scores)
    ledger.put_past(stay.id, past)
    ledger.list_past(player, stay.id, is_theirs=True)
    club = club.with_member(replace(member, kept_before=before), in_place_of=player)
    return replace(club, past=(*club.past, stay))


def rewrite(store: Store, player: str, changed: Callable[[Past], Past]) -> None:
    """Changes each of the player's pasts. One that gets another `player` goes to their list."""

    def plan(past_id: str, ledger: Ledger) -> None:
        past = ledger.past(past_id)
        if past and past.player == player:
            ledger.put_past(past_id, past := changed(past))
        if past and past.player:
            ledger.list_past(past.player, past_id, is_theirs=True)
        ledger.list_past(player, past_id, is_theirs=bool(past and past.player == player))

    for past_id in Ledger(store).listed(player).past:
        change(store, partial(plan, past_id))


def anonymous(past: Past) -> Past:
    return replace(past, player=None, pseudonym=ERASED_PSEUDONYM, hidden=False)


def without_game(past: Past, day: date, score: int) -> Past:
    """After a merge, that day's score may be the player's other game, which stays."""
    removed = (str(day), score)
    return replace(past, scores=dict(each for each in past.scores.items() if each != removed))
