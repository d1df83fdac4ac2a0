"""Printing a day's seed, and giving it back to a store that has lost it."""

import datetime as dt
import json
from typing import Annotated

import typer
from pydantic import BaseModel, Field, ValidationError

from coinche.bots import BOT_IDS
from coinche_api.boards import DAILY_SEED_PREFIX, calendar
from coinche_api.stores import Day
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import system_clock
from coinche_api.web.json_text import parse_json
from coinche_api.web.models import IsoDate

from ..failure import CommandError
from ..lines import decoded
from ..replay import content_of
from .options import Data, TableName, open_store


class KeptDay(BaseModel):
    date: IsoDate
    seed: str = Field(pattern=f"^{DAILY_SEED_PREFIX}[0-9a-f]{{24}}$")
    bots: str


def day(
    date: Annotated[
        dt.datetime | None,
        typer.Argument(metavar="DATE", formats=["%Y-%m-%d"], help="Today by default."),
    ] = None,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Print a day's seed and bots, for `keep-day`."""
    wanted = date.date() if date else calendar.day_at(system_clock())
    found = open_store(data, table).day(wanted)
    if found is None:
        raise CommandError(f"{wanted} has no seed in this store")
    print(json.dumps({"date": str(wanted), "seed": found.seed, "bots": found.bots}))


def keep_day(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="From `day` or /api/daily; - is standard input.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="With --data: even if it has drawn another seed.")
    ] = False,
    data: Data = None,
    table: TableName = None,
) -> None:
    """Give a day its lost seed back, so that its games in progress still count."""
    wanted, store = _day_in(file), open_store(data, table)
    if store.open_day(wanted) != wanted:
        refusal = f"{wanted.date} already has another seed here"
        if not isinstance(store, SqliteStore):
            raise CommandError(f"{refusal}, which the site's caches have given out")
        if not replace:
            raise CommandError(f"{refusal}: --replace changes it, and keeps the scores sent on it")
        store.replace_day(wanted)
    print(f"{wanted.date} keeps its seed.")


def _day_in(file: str) -> Day:
    try:
        given = KeptDay.model_validate(parse_json(decoded(content_of(file))))
    except ValidationError as error:
        problem = error.errors()[0]
        raise CommandError(
            f"not a day: {' '.join(map(str, problem['loc']))} {problem['msg']}"
        ) from None
    if given.bots not in BOT_IDS or given.date > calendar.day_at(system_clock()):
        raise CommandError("not a day: it has not begun, or this version lacks its bots")
    return Day(date=given.date, seed=given.seed, bots=given.bots)
