"""Restoring the data folder of `coinche serve`, whose file may be sound, damaged or gone.

It is one transaction. A server answers 503 meanwhile, so it acknowledges nothing that is then lost.
"""

import os
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from coinche_api.boards import daily_board
from coinche_api.restoring.steps import Report, Restore
from coinche_api.stores.contents import Contents
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.stores.sqlite.damaged import taken_over
from coinche_api.stores.sqlite.database import DamagedFileError
from coinche_api.stores.sqlite.salvage import salvage
from coinche_api.stores.sqlite.scanning import contents_of, recount
from coinche_api.web.backend import system_clock

from ..storage import STORE_FILE
from .backup_files import naming, opened_backup, sync_folder

Restoring = Callable[[SqliteStore, Contents], Report]


def restore_folder(file: Path, data: Path, *, drops_later: bool) -> tuple[Report, Path | None]:
    """The report, and where the damaged file is kept if it could not all be read."""
    live, began = data / STORE_FILE, system_clock()
    with opened_backup(file) as (backup, saved), naming(live):

        def restoring(store: SqliteStore, held: Contents) -> Report:
            played = {board for board, _ in held.entries}
            report = Restore(backup, saved, store, held, began).run(drops_later=drops_later)
            # A site that was started afresh has drawn today's seed again.
            for day in saved.days.values():
                if drops_later or daily_board(day.date) not in played:
                    store.replace_day(day)
            recount(store)
            return report

        data.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=data) as drafts:
            if not live.exists():
                with closing(SqliteStore(Path(drafts, "new"))) as store, store.batch():
                    report = restoring(store, Contents())
                # Unless a server has started a new site meanwhile.
                with suppress(FileExistsError):
                    os.link(Path(drafts, "new"), live)
                    sync_folder(data)
                    return report, None
            # Opening a file of a byte or none would make a new site of it.
            if live.stat().st_size > 1:
                with suppress(DamagedFileError), closing(SqliteStore(live)) as store, store.batch():
                    return restoring(store, contents_of(store)), None
            return _rebuild(live, Path(drafts, "rebuilt"), restoring)


def _rebuild(live: Path, draft: Path, restoring: Restoring) -> tuple[Report, Path | None]:
    aside = None
    with taken_over(live) as (damaged, overwrite):
        with closing(SqliteStore(draft)) as store, store.batch():
            held = salvage(damaged, store)
            report = restoring(store, held)
        if held.torn - {"scores"} and damaged:
            aside = live.with_name(f"{STORE_FILE}.damaged-{system_clock():%Y%m%dT%H%M%S%f}")
            aside.write_bytes(damaged)
        overwrite(draft)
    return report, aside
