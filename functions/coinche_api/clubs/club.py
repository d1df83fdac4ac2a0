"""A club as a value, and the text in which a store keeps it."""

import hashlib
from dataclasses import astuple, dataclass, field, replace
from datetime import UTC, datetime
from typing import Final, NamedTuple, Self

from ..boards import calendar
from ..stores import formats

FORMAT: Final = 2
MOST_MEMBERS: Final = 100
MOST_CLUBS: Final = 5
LONGEST_NAME: Final = 40
ID_DIGITS: Final = 16
SECRET_DIGITS: Final = 32

_FORMER_LINKS_KEPT: Final = 20


@dataclass(frozen=True, slots=True)
class Member:
    player: str
    pseudonym: str
    since: int
    """When this player joined, in Unix seconds."""
    hidden: bool
    kept_before: str = ""
    """The months before this one are in the club's `past`."""

    @property
    def first_live_month(self) -> str:
        """From this month on, the player's row is made from their entries."""
        joined = calendar.first_open_month(datetime.fromtimestamp(self.since, UTC))
        return max(joined, self.kept_before)


class Stay(NamedTuple):
    """The id of a `Past`, and the months in which it has a row."""

    id: str
    first_month: str
    before_month: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Club:
    id: str
    name: str
    first_month: str
    organiser: str
    members: tuple[Member, ...]
    """The longest-standing first."""
    secret: str
    former_links: tuple[str, ...] = ()
    """Their fingerprints, to tell a renewed link from a wrong one."""
    barred: tuple[str, ...] = ()
    """The fingerprints of the keys that this link no longer lets in."""
    organiser_seen: int = 0
    """When the organiser last opened the club, to the hour, in Unix seconds. 0 if unknown."""
    past: tuple[Stay, ...] = ()

    @property
    def invitation(self) -> str:
        return self.id + self.secret

    def member(self, player: str) -> Member | None:
        return next((each for each in self.members if each.player == player), None)

    def with_member(self, member: Member, *, in_place_of: str) -> Self:
        members = tuple(member if each.player == in_place_of else each for each in self.members)
        organiser = member.player if self.organiser == in_place_of else self.organiser
        return replace(self, members=members, organiser=organiser)

    def led_by(self, player: str, now: datetime) -> Self:
        return replace(self, organiser=player, organiser_seen=int(now.timestamp()))

    def without(self, player: str, now: datetime) -> Self | None:
        """None if nobody is left."""
        members = tuple(each for each in self.members if each.player != player)
        if not members:
            return None
        club = self.led_by(members[0].player, now) if self.organiser == player else self
        return replace(club, members=members)

    def renewed(self, secret: str) -> Self:
        if secret == self.secret:
            return self
        former = (*self.former_links, fingerprint(self.secret))[-_FORMER_LINKS_KEPT:]
        return replace(self, secret=secret, former_links=former, barred=())

    def bar_on(self, player: str) -> str:
        return fingerprint(self.secret + player)


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def club_to_text(club: Club) -> str:
    fields = {name: getattr(club, name) for name in Club.__dataclass_fields__}
    return formats.to_text(FORMAT, fields | {"members": list(map(astuple, club.members))})


def club_from_text(text: str) -> Club:
    """Format 1 lacks only fields that have a default."""
    fields = formats.from_text(text, "a club", FORMAT)
    fields.update(
        {name: tuple(fields[name]) for name in ("former_links", "barred")},
        members=tuple(Member(*member) for member in fields["members"]),
        past=tuple(Stay(*stay) for stay in fields.get("past", ())),
    )
    return Club(**fields)


@dataclass(frozen=True, kw_only=True, slots=True)
class Past:
    """A member's rows in finished months, kept from the moment that their entries might not do."""

    player: str | None
    """None once they have erased their data."""
    pseudonym: str
    hidden: bool
    scores: dict[str, int]
    """By day."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Listed:
    """Where to look for a player's rows."""

    clubs: list[str] = field(default_factory=list)
    past: list[str] = field(default_factory=list)
