"""How a player comes into a club and goes out of it."""

import secrets
from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, datetime, timedelta
from http import HTTPStatus
from typing import Final

from .. import calendar
from ..errors import ApiError
from ..stores import Allowance, Store
from .access import by_invitation
from .club import ID_DIGITS, MOST_CLUBS, MOST_MEMBERS, SECRET_DIGITS, Club, Member
from .ledger import Ledger, change

_MONTHS_SUMMARISED: Final = 12
_LONGEST_REQUEST: Final = timedelta(minutes=10)


def new_secret() -> str:
    return secrets.token_hex(SECRET_DIGITS // 2)


def create(
    store: Store, name: str, player: str, pseudonym: str, now: datetime, allowance: Allowance | None
) -> tuple[Club, bool]:
    """The club, and whether it is new. One of that name that the player runs is the same club."""
    new = Club(
        id=secrets.token_hex(ID_DIGITS // 2),
        name=name,
        first_month=calendar.month_at(now),
        organiser=player,
        members=(_member(store, player, pseudonym, now),),
        secret=new_secret(),
    )

    def plan(ledger: Ledger) -> Club:
        clubs = ledger.clubs_of(player)
        for club in clubs:
            if club.id == new.id or (club.name, club.organiser) == (name, player):
                return club
        _require_room(len(clubs) + 1)
        ledger.put(new.id, new)
        ledger.relist(player, new.id)
        return new

    club = change(store.clubs, plan, allowance)
    _settle_in(store, [club], player, now)
    return club, club.id == new.id


def join(
    store: Store,
    invitation: str,
    player: str,
    pseudonym: str,
    now: datetime,
    allowance: Allowance | None,
) -> tuple[Club, bool]:
    """The club, and whether the player is new to it."""
    member, is_new = _member(store, player, pseudonym, now), False

    def plan(ledger: Ledger) -> Club:
        nonlocal is_new
        club = by_invitation(ledger, invitation)
        if club.member(player) is None:
            is_new = True
            require_welcome(ledger, club, player)
            ledger.put(club.id, replace(club, members=(*club.members, member)))
            ledger.relist(player, club.id)
        return club

    club = change(store.clubs, plan, allowance)
    _settle_in(store, [club], player, now)
    return club, is_new


def require_welcome(ledger: Ledger, club: Club, player: str | None) -> None:
    if player and club.bar_on(player) in club.barred:
        message = "the organiser has removed this player, who needs a renewed invitation"
        raise ApiError(HTTPStatus.FORBIDDEN, "removed", message)
    if len(club.members) >= MOST_MEMBERS:
        raise ApiError(HTTPStatus.CONFLICT, "club_full", f"the club has {MOST_MEMBERS} members")
    _require_room(len(ledger.clubs_of(player)) + 1 if player else 1)


def leave(store: Store, player: str, club_id: str | None = None) -> None:
    """Leaves that club, or every one."""

    def plan(ledger: Ledger) -> None:
        for club in ledger.clubs_of(player):
            if club_id in (None, club.id):
                ledger.put(club.id, club.without(player))
        ledger.relist(player)

    change(store.clubs, plan)


def merge(
    store: Store,
    player: str,
    former: str,
    leaving: Collection[str],
    now: datetime,
    allowance: Allowance | None,
) -> None:
    """Gives the former key's rows and roles to the one that stays."""
    hidden = store.is_hidden(player)

    def plan(ledger: Ledger) -> None:
        for club in ledger.clubs_of(former) if former != player else []:
            old = club.member(former)
            assert old is not None
            # Its own date, or a key that has seen the day's games could pass for one that has not.
            moved = replace(old, player=player, since=int(now.timestamp()), hidden=hidden)
            ledger.put(club.id, _merged(club, former, club.member(player) or moved))
            ledger.relist(player, club.id)
        for club in ledger.clubs_of(player):
            if club.id in leaving:
                ledger.put(club.id, club.without(player))
        ledger.relist(player)
        ledger.relist(former)
        _require_room(len(ledger.clubs_of(player)))

    change(store.clubs, plan, allowance)
    _settle_in(store, Ledger(store.clubs).clubs_of(player), player, now)


def update_rows(
    store: Store,
    player: str,
    updated: Callable[[Member], Member],
    allowance: Allowance | None = None,
) -> None:
    def plan(ledger: Ledger) -> None:
        for club in ledger.clubs_of(player):
            row = club.member(player)
            assert row is not None
            ledger.put(club.id, club.with_member(updated(row), in_place_of=player))

    change(store.clubs, plan, allowance)


def note_score(store: Store, player: str, day: date, now: datetime) -> None:
    # A score that was accepted just before its day closed may still be on its way to the store.
    settled = calendar.day_at(now - calendar.GRACE - _LONGEST_REQUEST) - timedelta(days=1)
    store.clubs.summarise(player, day, settled=settled)


def _merged(club: Club, former: str, row: Member) -> Club:
    """One row, in the place of the longer-standing of the two."""
    club = club.with_member(row, in_place_of=former)
    return replace(club, members=tuple(dict.fromkeys(club.members)))


def _member(store: Store, player: str, pseudonym: str, now: datetime) -> Member:
    return Member(player, pseudonym, int(now.timestamp()), store.is_hidden(player))


def _settle_in(store: Store, clubs: list[Club], player: str, now: datetime) -> None:
    """Erasing and hiding mark and then read; joining writes and then looks. One sees the other."""
    if (seconds := store.paused_until(player) - int(now.timestamp())) > 0:
        leave(store, player)
        message = "this player's data has just been erased; ask again later"
        raise ApiError(
            HTTPStatus.LOCKED, "scores_paused", message, headers={"Retry-After": str(seconds)}
        )
    update_rows(store, player, lambda row: replace(row, hidden=store.is_hidden(player)))
    day = calendar.day_at(now)
    for _ in range(_MONTHS_SUMMARISED):
        if any(f"{day:%Y-%m}" >= club.first_month for club in clubs):
            note_score(store, player, day, now)
        day = day.replace(day=1) - timedelta(days=1)


def _require_room(clubs: int) -> None:
    if clubs > MOST_CLUBS:
        message = f"a player can be in {MOST_CLUBS} clubs; leave one first"
        raise ApiError(HTTPStatus.CONFLICT, "too_many_clubs", message)
