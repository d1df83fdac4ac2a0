"""What every route of the clubs has in common."""

from collections.abc import Callable
from typing import Any, Final

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from pydantic import BaseModel

from ..backend import Backend
from ..http import documented
from .club import Club
from .models import OwnClub

HIDDEN_NAME: Final = "Nom masqué"

MEMBERS_ONLY: Final = {403: "The player is not a member, or there is no such club."}
BAD_INVITATION: Final = {
    403: "The organiser has removed this player.",
    404: "The invitation is wrong, or its club has closed.",
    409: "The club is full, or the player has five.",
    410: "The invitation has been renewed.",
}

_OF_ANY_BODY: Final = {
    400: "The body is not JSON.",
    413: "The body is over 16 KB.",
    422: "A bad field.",
}


def post(
    app: APIGatewayHttpResolver,
    path: str,
    name: str,
    summary: str,
    model: type[BaseModel],
    outcomes: dict[int, str],
) -> Callable[[Any], Any]:
    responses = documented(model, _OF_ANY_BODY | outcomes)
    return app.post(path, operation_id=name, summary=summary, responses=responses)


def own(backend: Backend, club: Club) -> OwnClub:
    name = HIDDEN_NAME if backend.hides(club.name) else club.name
    return OwnClub(club=club.id, name=name, invitation=club.invitation)
