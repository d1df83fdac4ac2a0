"""What only a club's organiser may do. Each is a plan for `ledger.change`."""

from dataclasses import replace
from typing import Final

from ..errors import unprocessable
from .access import as_member, as_organiser, unknown_member
from .club import Club
from .ledger import Ledger

_MOST_BARRED: Final = 200
"""Past this, a removal renews the link, so that the club's document stays small."""


def rename(ledger: Ledger, club_id: str, player: str, name: str) -> Club:
    return _put(ledger, replace(as_organiser(ledger, club_id, player), name=name))


def renew(ledger: Ledger, club_id: str, player: str, secret: str) -> Club:
    return _put(ledger, as_organiser(ledger, club_id, player).renewed(secret))


def remove(
    ledger: Ledger, club_id: str, player: str, member: str, *, secret: str, renews: bool
) -> Club:
    club = as_organiser(ledger, club_id, player)
    if member == player:
        raise unprocessable("invalid_request", "member: the organiser leaves by /api/clubs/leave")
    if club.member(member):
        club = replace(club.without(member) or club, barred=(*club.barred, club.bar_on(member)))
    return _put(ledger, club.renewed(secret) if renews or len(club.barred) > _MOST_BARRED else club)


def hand_over(ledger: Ledger, club_id: str, player: str, member: str) -> Club:
    club = as_member(ledger, club_id, player)
    if club.organiser == member:
        return club
    if as_organiser(ledger, club_id, player).member(member) is None:
        raise unknown_member()
    return _put(ledger, replace(club, organiser=member))


def close(ledger: Ledger, club_id: str, player: str) -> None:
    """A caller who is not in it learns nothing, which also suits a request that is sent again."""
    club = ledger.club(club_id)
    if club and club.member(player):
        as_organiser(ledger, club_id, player)
        ledger.put(club_id, None)
        ledger.relist(player)


def _put(ledger: Ledger, club: Club) -> Club:
    ledger.put(club.id, club)
    return club
