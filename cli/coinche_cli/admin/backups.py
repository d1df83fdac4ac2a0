"""Copying a site's data, putting it back, and keeping the day's seed through that."""

import datetime as dt
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel, Field, ValidationError

from coinche.bots import BOT_IDS
from coinche_api import calendar
from coinche_api.backend import system_clock
from coinche_api.json_text import parse_json
from coinche_api.models import IsoDate
from coinche_api.seed import DAILY_SEED_PREFIX
from coinche_api.stores import Day, StoreUnavailableError
from coinche_api.stores.sqlite import SqliteStore

from ..failure import CommandError
from ..replay import content_of
from ..storage import DEFAULT_DATA, STORE_FILE, DataOption, open_folder
from .options import Data, TableName, open_store

File = Annotated[Path, typer.Argument(metavar="FILE")]


class KeptDay(BaseModel):
    date: IsoDate
    seed: str = Field(pattern=f"^{DAILY_SEED_PREFIX}[0-9a-f]{{24}}$")
    bots: str


def backup(file: File, data: DataOption = DEFAULT_DATA) -> None:
    """Copy a site's data into one file, while it runs."""
    if not (data / STORE_FILE).is_file():
        raise CommandError(f"no scores in {data}: name the folder with --data")
    if file.resolve() == (data / STORE_FILE).resolve():
        raise CommandError(f"{file} is the site's own file")
    with _naming(file), closing(open_folder(data)) as store:
        _copy_out(store, file)
    print(f"Copied {data} into {file}.")


def restore(file: File, data: DataOption = DEFAULT_DATA) -> None:
    """Put a backup in place of a site's data. The days drawn since then keep their seeds."""
    live = data / STORE_FILE
    aside = data / f"{STORE_FILE}.before-{system_clock():%Y%m%dT%H%M%S%f}"
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(_opened(file, Path(scratch))) as copy,
        _naming(live),
    ):
        days = _set_aside(live, aside) if live.exists() else []
        kept = [day for day in days if copy.day(day.date) is None and copy.open_day(day)]
        with closing(open_folder(data)) as store:
            copy.copy_into(store)
    print(f"Restored {file} into {data}. Later days kept: {len(kept)}.")
    if aside.exists():
        print(f"What was there is now {aside}. It holds erased games too, so delete it soon.")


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
    data: Data = None,
    table: TableName = None,
) -> None:
    """Give a restored store a day that it lacks, so that its games in progress still count."""
    try:
        given = KeptDay.model_validate(parse_json(content_of(file)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise CommandError(
            f"not a day: {' '.join(map(str, problem['loc']))} {problem['msg']}"
        ) from None
    if given.bots not in BOT_IDS or given.date > calendar.day_at(system_clock()):
        raise CommandError("not a day: it has not begun, or this version lacks its bots")
    wanted = Day(date=given.date, seed=given.seed, bots=given.bots)
    if open_store(data, table).open_day(wanted) != wanted:
        raise CommandError(
            f"{given.date} already has another seed here: restore again, and keep it first"
        )
    print(f"{given.date} keeps its seed.")


def _opened(file: Path, scratch: Path) -> SqliteStore:
    """A copy, since opening may upgrade it."""
    with _naming(file):
        if file.stat().st_size == 0:
            raise CommandError(f"{file} is empty, so it is no backup")
        copy = SqliteStore(Path(shutil.copyfile(file, scratch / STORE_FILE)))
        copy.verify()
    return copy


def _set_aside(live: Path, aside: Path) -> list[Day]:
    """Gives its days. A sound file stays where it is, since a server may have it open."""
    try:
        with closing(open_folder(live.parent)) as store:
            store.verify()
            _copy_out(store, aside)
            return store.days()
    except (CommandError, StoreUnavailableError) as error:
        if "locked" in str(error):
            raise
    for suffix in ("", "-journal"):
        if (part := Path(f"{live}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return []


def _copy_out(store: SqliteStore, file: Path) -> None:
    """An earlier file of that name stays until the new one is whole."""
    with tempfile.TemporaryDirectory(dir=file.parent) as drafts:
        with closing(SqliteStore(Path(drafts, STORE_FILE))) as copy:
            store.copy_into(copy)
            copy.verify()
        Path(drafts, STORE_FILE).replace(file)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, StoreUnavailableError) as error:
        raise CommandError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
