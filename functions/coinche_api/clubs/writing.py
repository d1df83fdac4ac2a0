"""The routes that change a club. Each can be sent again when its answer is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Final

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from ..addresses import Cap, allowance_of
from ..backend import Backend
from ..errors import rate_limited
from ..http import answer
from ..identity import player_of
from ..stores import Allowance, AllowanceSpentError
from . import membership, organising
from .club import Club
from .ledger import Ledger, change
from .models import (
    ClubRenamingRequest,
    ClubRequest,
    CreationRequest,
    Done,
    JoiningRequest,
    MemberRequest,
    MergingRequest,
    NamedClub,
    OwnClub,
    RemovalRequest,
)
from .routing import BAD_INVITATION, own, post

CREATIONS: Final = Cap("new clubs", 10)
CHANGES: Final = Cap("changes to clubs", 300)
"""A hall of 100 joins from one address, with room for second tries and a second club."""

_CAPPED: Final = {
    429: "This address has changed clubs too often this hour, or the API is too busy."
}
_PAUSED: Final = {423: "An erasure has paused this key for a few minutes."}
_ORGANISERS: Final = {
    200: "The club as it now is.",
    403: "The player is not its organiser.",
    **_CAPPED,
}


def add_routes(app: APIGatewayHttpResolver, backend: Backend) -> None:
    store = backend.store

    @contextmanager
    def capped(cap: Cap) -> Iterator[Allowance | None]:
        now = backend.clock()
        allowance = allowance_of(backend, app.current_event.raw_event, now, cap)
        try:
            yield allowance
        except AllowanceSpentError:
            assert allowance is not None
            message = f"this address has made {cap.per_hour} {cap.name} this hour; ask again later"
            raise rate_limited(message, allowance.expires_at - int(now.timestamp())) from None

    def organise(plan: Callable[[Ledger], Club]) -> Response[OwnClub]:
        with capped(CHANGES) as allowance:
            return answer(own(backend, change(store.clubs, plan, allowance)))

    @post(
        app,
        "/api/clubs",
        "createClub",
        "Create a club, as its organiser",
        OwnClub,
        {
            200: "The player already runs a club of that name.",
            201: "The new club.",
            409: "The player has five clubs.",
            **_PAUSED,
            **_CAPPED,
        },
    )
    def post_club(request: CreationRequest) -> Response[OwnClub]:
        player, now = player_of(request.player_key), backend.clock()
        with capped(CREATIONS) as allowance:
            club, is_new = membership.create(
                store, request.name, player, request.pseudonym, now, allowance
            )
        return answer(own(backend, club), status=HTTPStatus.CREATED if is_new else HTTPStatus.OK)

    @post(
        app,
        "/api/clubs/join",
        "joinClub",
        "Join a club by its invitation",
        NamedClub,
        {
            200: "The player was a member.",
            201: "The player is now one.",
            **BAD_INVITATION,
            **_PAUSED,
            **_CAPPED,
        },
    )
    def post_join(request: JoiningRequest) -> Response[NamedClub]:
        player, now = player_of(request.player_key), backend.clock()
        with capped(CHANGES) as allowance:
            club, is_new = membership.join(
                store, request.invitation, player, request.pseudonym, now, allowance
            )
        return answer(
            NamedClub(club=club.id, name=own(backend, club).name),
            status=HTTPStatus.CREATED if is_new else HTTPStatus.OK,
        )

    @post(
        app,
        "/api/clubs/leave",
        "leaveClub",
        "Leave a club",
        Done,
        {200: "The player is not a member."},
    )
    def post_leave(request: ClubRequest) -> Response[Done]:
        membership.leave(store, player_of(request.player_key), request.club)
        return answer(Done())

    @post(
        app,
        "/api/clubs/merge",
        "mergeMemberships",
        "Move a former key's memberships and roles to this one",
        Done,
        {
            200: "The former key has no club.",
            409: "More than five clubs would be left.",
            **_PAUSED,
            **_CAPPED,
        },
    )
    def post_merge(request: MergingRequest) -> Response[Done]:
        player, former = player_of(request.player_key), player_of(request.former_key)
        with capped(CHANGES) as allowance:
            membership.merge(store, player, former, request.leave, backend.clock(), allowance)
        return answer(Done())

    @post(app, "/api/clubs/rename", "renameClub", "Rename a club", OwnClub, _ORGANISERS)
    def post_rename(request: ClubRenamingRequest) -> Response[OwnClub]:
        player = player_of(request.player_key)
        return organise(
            lambda ledger: organising.rename(ledger, request.club, player, request.name)
        )

    @post(
        app,
        "/api/clubs/renew",
        "renewInvitation",
        "Replace a club's invitation",
        OwnClub,
        _ORGANISERS,
    )
    def post_renew(request: ClubRequest) -> Response[OwnClub]:
        player, secret = player_of(request.player_key), membership.new_secret()
        return organise(lambda ledger: organising.renew(ledger, request.club, player, secret))

    @post(app, "/api/clubs/remove", "removeMember", "Remove a member", OwnClub, _ORGANISERS)
    def post_remove(request: RemovalRequest) -> Response[OwnClub]:
        player, secret = player_of(request.player_key), membership.new_secret()
        return organise(
            lambda ledger: organising.remove(
                ledger, request.club, player, request.member, secret=secret, renews=request.renew
            )
        )

    @post(
        app,
        "/api/clubs/hand-over",
        "handOverClub",
        "Make another member the organiser",
        OwnClub,
        {**_ORGANISERS, 404: "No such member."},
    )
    def post_hand_over(request: MemberRequest) -> Response[OwnClub]:
        player = player_of(request.player_key)
        return organise(
            lambda ledger: organising.hand_over(ledger, request.club, player, request.member)
        )

    @post(
        app,
        "/api/clubs/close",
        "closeClub",
        "Close a club for good",
        Done,
        {
            200: "The player has no such club.",
            403: "The player is a member, and not the organiser.",
        },
    )
    def post_close(request: ClubRequest) -> Response[Done]:
        player = player_of(request.player_key)
        change(store.clubs, lambda ledger: organising.close(ledger, request.club, player))
        return answer(Done())
