"""Days and months as the game counts them: in Paris, by the server's clock."""

from datetime import MINYEAR, UTC, date, datetime, time, timedelta
from http import HTTPStatus
from typing import Final
from zoneinfo import ZoneInfo

from ..errors import ApiError

PARIS: Final = ZoneInfo("Europe/Paris")
GRACE: Final = timedelta(hours=2)
"""How long a day still accepts scores after its end, for games begun before midnight."""

_LONGEST_REQUEST: Final = timedelta(minutes=10)
_EPOCH: Final = datetime.fromtimestamp(0, UTC)


def microseconds(moment: datetime) -> int:
    """Since the Unix epoch, as entries and notes keep a time."""
    return (moment - _EPOCH) // timedelta(microseconds=1)


def moment_of(microseconds: int) -> datetime:
    return _EPOCH + timedelta(microseconds=microseconds)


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


def first_open_day(moment: datetime) -> date:
    return day_at(moment.astimezone(UTC) - GRACE)


def first_unsettled_day(moment: datetime) -> date:
    """A score that was accepted just before its day closed may still be on its way to the store."""
    return first_open_day(moment - _LONGEST_REQUEST)


def is_closed(day: date, moment: datetime) -> bool:
    return day < first_open_day(moment)


def first_open_month(moment: datetime) -> str:
    """The months before it are finished: their last day has closed."""
    return f"{first_open_day(moment):%Y-%m}"
