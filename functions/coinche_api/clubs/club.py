"""A club as a value, and the text in which a store keeps it."""

import hashlib
import json
from dataclasses import astuple, dataclass, replace
from typing import Any, Final, Self

from ..stores import StoreUnavailableError

FORMAT: Final = 1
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
    """When this key joined, in Unix seconds."""
    hidden: bool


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

    @property
    def invitation(self) -> str:
        return self.id + self.secret

    def member(self, player: str) -> Member | None:
        return next((each for each in self.members if each.player == player), None)

    def with_member(self, member: Member, *, in_place_of: str) -> Self:
        members = tuple(member if each.player == in_place_of else each for each in self.members)
        organiser = member.player if self.organiser == in_place_of else self.organiser
        return replace(self, members=members, organiser=organiser)

    def without(self, player: str) -> Self | None:
        """None if nobody is left."""
        members = tuple(each for each in self.members if each.player != player)
        if not members:
            return None
        organiser = members[0].player if self.organiser == player else self.organiser
        return replace(self, members=members, organiser=organiser)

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
    return _dump(fields | {"members": [astuple(member) for member in club.members]})


def club_from_text(text: str) -> Club:
    fields = _load(text)
    members = tuple(Member(*member) for member in fields["members"])
    lists = {name: tuple(fields[name]) for name in ("former_links", "barred")}
    fields.update(lists, members=members)
    return Club(**fields)


def ids_to_text(ids: list[str]) -> str:
    return _dump({"clubs": ids})


def ids_from_text(text: str) -> list[str]:
    return list(_load(text)["clubs"])


def _dump(fields: dict[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **fields}, ensure_ascii=False, separators=(",", ":"))


def _load(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(text)
    if (found := fields.pop("format")) != FORMAT:
        raise StoreUnavailableError(f"a club has format {found}; this version reads {FORMAT}")
    return fields
