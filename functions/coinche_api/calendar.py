"""Days and months as the game counts them: in Paris, by the server's clock."""

from datetime import MINYEAR, UTC, date, datetime, time, timedelta
from http import HTTPStatus
from typing import Final
from zoneinfo import ZoneInfo

from .errors import ApiError

PARIS: Final = ZoneInfo("Europe/Paris")
GRACE: Final = timedelta(hours=2)
"""How long a day still accepts scores after its end, for games begun before midnight."""


def day_at(moment: datetime) -> date:
    return moment.astimezone(PARIS).date()


def begun(day: date | None, moment: datetime) -> date:
    """The day that a request names, or today. Refuses a future one."""
    today = day_at(moment)
    if day is not None and day > today:
        raise ApiError(HTTPStatus.NOT_FOUND, "unknown_day", f"{day} has not begun in Paris")
    return day or today


def month_at(moment: datetime) -> str:
    return f"{day_at(moment):%Y-%m}"


def begun_month(month: str | None, moment: datetime) -> str:
    """The month that a request names, or this one. Refuses a future one."""
    if month is not None and month > month_at(moment):
        raise ApiError(HTTPStatus.NOT_FOUND, "unknown_month", f"{month} has not begun in Paris")
    return month or month_at(moment)


def begun_days_of(month: str, moment: datetime) -> list[date]:
    today = day_at(moment)
    return past_days_of(month, moment) + [today] * (month == month_at(moment))


def past_days_of(month: str, moment: datetime) -> list[date]:
    year, number = map(int, month.split("-"))
    if year < MINYEAR:
        return []
    days = (date(year, number, 1) + timedelta(days=count) for count in range(31))
    return [day for day in days if day.month == number and day < day_at(moment)]


def ends_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, PARIS)


def seconds_left(day: date, moment: datetime) -> int:
    """How long an answer about "today" may be cached. The page also tells the time from it."""
    return max(0, int(ends_at(day).timestamp() - moment.timestamp()))


def closes_at(day: date) -> datetime:
    # Added in UTC: on the night the clocks change, two hours on the wall are not two hours.
    return (ends_at(day).astimezone(UTC) + GRACE).astimezone(PARIS)


def is_closed(day: date, moment: datetime) -> bool:
    return day < day_at(moment.astimezone(UTC) - GRACE)
