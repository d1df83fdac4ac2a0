"""The function that gives the seed of the day."""

import secrets
from datetime import date
from http import HTTPStatus
from typing import Annotated, Final

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from coinche.bots import newest_bot_id
from coinche.game import SEED_DIGITS

from ..boards import DAILY_SEED_PREFIX, calendar
from ..errors import ApiError
from ..stores import Day
from ..web.backend import Backend
from ..web.http import Function, answer, cached_for, documented
from ..web.models import Challenge, DayQuery

_A_DAY: Final = 24 * 3600


def add_routes(app: APIGatewayHttpResolver, backend: Backend) -> None:
    @app.get(
        "/api/daily",
        operation_id="getDaily",
        summary="The seed and the bots of today or of a past day",
        responses=documented(
            Challenge,
            {
                200: "The day.",
                404: "A future day, or a past one that nobody opened.",
                422: "A bad date.",
            },
        ),
    )
    def get_daily(query: Annotated[DayQuery, Query()]) -> Response[Challenge]:
        now = backend.clock()
        today = calendar.day_at(now)
        day = _day(backend, calendar.begun(query.date, now), today)
        ends_at, closes_at = calendar.ends_at(day.date), calendar.closes_at(day.date)
        challenge = Challenge(
            date=day.date, seed=day.seed, bots=day.bots, ends_at=ends_at, closes_at=closes_at
        )
        # A dated answer never changes. The undated one is wrong from midnight.
        seconds = _A_DAY if query.date else calendar.seconds_left(today, backend.clock())
        return answer(challenge, cache=cached_for(seconds))


def _day(backend: Backend, wanted: date, today: date) -> Day:
    day = backend.store.day(wanted)
    if day is not None:
        return day
    if wanted < today:
        raise ApiError(HTTPStatus.NOT_FOUND, "unknown_day", f"nobody opened {wanted}")
    # Drawn only now, so that nobody can know tomorrow's seed, not even the operator.
    seed = DAILY_SEED_PREFIX + secrets.token_hex((SEED_DIGITS - len(DAILY_SEED_PREFIX)) // 2)
    bots = newest_bot_id(backend.daily_bots)
    return backend.store.open_day(Day(date=today, seed=seed, bots=bots))


handler = Function(add_routes)
