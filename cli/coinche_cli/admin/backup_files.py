"""Writing a backup's file, and refusing a file that is not one."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final

from coinche_api.restoring.evidence import descends_from
from coinche_api.stores import StoreUnavailableError
from coinche_api.stores.contents import Contents
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.stores.sqlite.database import as_unavailable
from coinche_api.stores.sqlite.scanning import contents_of
from coinche_api.stores.sqlite.schema import APPLICATION_ID
from coinche_api.stores.sqlite.seal import is_sealed, seal

from ..failure import CommandError
from ..storage import KEY_FILE, STORE_FILE, open_folder

_APPLICATION: Final = slice(68, 72)


def write_backup(file: Path, data: Path) -> None:
    """An earlier backup of that name stays until the new one is whole."""
    if not (data / STORE_FILE).is_file():
        raise CommandError(f"no scores in {data}: name the folder with --data")
    if _is_a_sites(file := file.resolve(), data):
        raise CommandError(f"{file} is a site's own file: choose another name for the backup")
    with naming(file), tempfile.TemporaryDirectory(dir=file.parent) as drafts:
        draft = Path(drafts, STORE_FILE)
        with closing(open_folder(data)) as store, closing(SqliteStore(draft)) as copy:
            store.copy_into(copy)
            with naming(data / STORE_FILE):
                store.database.require_whole()
                contents = contents_of(copy)
        if file.exists():
            _require_earlier_backup(file, contents)
        seal(draft)
        draft.replace(file)
        sync_folder(file.parent)


@contextmanager
def opened_backup(file: Path) -> Iterator[tuple[SqliteStore, Contents]]:
    """A checked copy, since opening may upgrade it."""
    with ExitStack() as stack:
        with naming(file), as_unavailable():
            _require_ours(file)
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory()), STORE_FILE)
            sealed = is_sealed(shutil.copyfile(file, copy))
            store = stack.enter_context(closing(SqliteStore(copy)))
            contents = contents_of(store)
            contents.is_sealed = sealed
        yield store, contents


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, StoreUnavailableError) as error:
        raise CommandError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def sync_folder(folder: Path) -> None:
    """Makes a new name survive a power cut. Windows has no need, and no means."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _require_ours(file: Path) -> None:
    """Opening would make a new site of an empty database, and round up one that is cut short."""
    size = file.stat().st_size
    if not file.is_file():
        raise CommandError(f"{file} is not a file")
    if not size:
        raise CommandError(f"{file} is empty, so it is no backup")
    with file.open("rb") as stream:
        if int.from_bytes(stream.read(100)[_APPLICATION]) != APPLICATION_ID:
            raise CommandError(f"{file} is not a database of Coinche's, so it is no backup")
    if size % 512:
        raise CommandError(f"{file} is damaged: it is cut short, or was copied as text")


def _is_a_sites(file: Path, data: Path) -> bool:
    is_in_a_site = file.parent == data.resolve() or (file.parent / KEY_FILE).exists()
    return is_in_a_site and file.name in (KEY_FILE, STORE_FILE, f"{STORE_FILE}-journal")


def _require_earlier_backup(file: Path, site: Contents) -> None:
    """Or a nightly backup of a site that has just been emptied would replace the good one."""
    try:
        with opened_backup(file) as (_, earlier):
            pass
    except CommandError:
        raise CommandError(
            f"{file} is no earlier backup, so it stays: choose another name"
        ) from None
    if not (earlier.is_empty or descends_from(site, earlier)):
        raise CommandError(
            f"{file} holds data that this site never had, or has lost, so it stays:"
            " restore it, or choose another name"
        )
