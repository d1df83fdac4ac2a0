"""The route of a club's table for a month."""

from datetime import datetime

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from ..boards import calendar
from ..names import player_of
from ..web.backend import Backend
from ..web.http import answer, post
from . import succession
from .access import as_member
from .club import Club
from .ledger import Ledger
from .models import ClubTable, MonthRow, TableRequest
from .past import contenders
from .points import points_of, rank_among
from .routing import MEMBERS_ONLY, named, own


def add_routes(app: APIGatewayHttpResolver, backend: Backend) -> None:
    @post(
        app,
        "/api/clubs/table",
        "getClubTable",
        "A club's table for a month",
        ClubTable,
        {200: "The table.", 404: "A month that has not begun.", **MEMBERS_ONLY},
    )
    def post_table(request: TableRequest) -> Response[ClubTable]:
        player, now, ledger = player_of(request.player_key), backend.clock(), Ledger(backend.store)
        club = as_member(ledger, request.club, player)
        month = calendar.begun_month(request.month, now)
        succession.note_visit(ledger, club, player, now)
        return answer(
            ClubTable(
                **own(backend, club).model_dump(),
                month=month,
                first_month=club.first_month,
                members=_rows(backend, ledger, club, player, month, now),
                can_take_over=succession.is_heir(backend.store, club, player, now),
            )
        )


def _rows(
    backend: Backend, ledger: Ledger, club: Club, player: str, month: str, now: datetime
) -> list[MonthRow]:
    field = contenders(ledger, club, month, now)
    points = points_of({row.id: row.scores for row in field})
    rows = [
        MonthRow(
            **named(backend, row.who, player, row.id),
            rank=rank_among(points[row.id], list(points.values())),
            organiser=row.id == club.organiser,
            points=points[row.id],
            days={day.isoformat(): score for day, score in sorted(row.scores.items())},
            former=club.member(row.who.player or "") is None,
        )
        for row in field
    ]
    return sorted(rows, key=lambda row: row.rank)
