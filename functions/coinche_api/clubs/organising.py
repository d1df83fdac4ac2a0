"""What only a club's organiser, or the operator, may do. Each is a plan for `ledger.change`."""

from dataclasses import replace
from datetime import datetime
from typing import Final

from ..errors import unprocessable
from .access import as_member, as_organiser, unknown_member
from .club import Club
from .ledger import Ledger
from .membership import new_secret, part

_MOST_BARRED: Final = 200
"""Past this, a removal renews the link, so that the club's document stays small."""


def rename(ledger: Ledger, club_id: str, player: str, name: str) -> Club:
    return ledger.put(replace(as_organiser(ledger, club_id, player), name=name))


def renew(ledger: Ledger, club_id: str, player: str, secret: str) -> Club:
    return ledger.put(as_organiser(ledger, club_id, player).renewed(secret))


def remove(
    ledger: Ledger, club_id: str, player: str, member: str, now: datetime, secret: str | None
) -> Club:
    """With a `secret`, it also renews the link."""
    club = as_organiser(ledger, club_id, player)
    if member == player:
        raise unprocessable("invalid_request", "member: the organiser leaves by /api/clubs/leave")
    if club.member(member):
        club = expel(ledger, club, member, now) or club
    return ledger.put(club.renewed(secret)) if secret else club


def expel(ledger: Ledger, club: Club, member: str, now: datetime) -> Club | None:
    """None if that was its last member."""
    club = replace(club, barred=(*club.barred, club.bar_on(member)))
    if len(club.barred) > _MOST_BARRED:
        club = club.renewed(new_secret())
    rest = part(ledger, club, member, now)
    # Should the club be lost, a restore learns from the list that they had gone.
    ledger.relist(member)
    return rest


def hand_over(ledger: Ledger, club_id: str, player: str, member: str, now: datetime) -> Club:
    club = as_member(ledger, club_id, player)
    if club.organiser == member:
        return club
    if as_organiser(ledger, club_id, player).member(member) is None:
        raise unknown_member()
    return ledger.put(club.led_by(member, now))


def close(ledger: Ledger, club_id: str, player: str) -> None:
    """A caller who is not in it learns nothing, which also suits a request that is sent again."""
    club = ledger.club(club_id)
    if club and club.member(player):
        ledger.close(as_organiser(ledger, club_id, player))
        ledger.relist(player)
