"""Opens the store that a command's options name."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from coinche_api.stores import StoreUnavailableError
from coinche_api.stores.sqlite import SqliteStore

from .failure import CommandError

if TYPE_CHECKING:
    from coinche_api.stores.dynamodb.table import Table

DEFAULT_DATA: Final = Path(typer.get_app_dir("coinche"))
STORE_FILE: Final = "coinche.sqlite"

KEY_FILE: Final = "address.key"
_KEY_BYTES: Final = 32

DataOption = Annotated[Path, typer.Option(metavar="DIR", help="Where scores and days are kept.")]


def open_folder(data: Path) -> SqliteStore:
    with _naming_faults(data):
        data.mkdir(parents=True, exist_ok=True)
        path = data / STORE_FILE
        if not path.exists():
            # Whole or not at all, so that an empty file is never one of ours.
            with tempfile.TemporaryDirectory(dir=data) as drafts, suppress(FileExistsError):
                SqliteStore(Path(drafts, STORE_FILE)).close()
                os.link(Path(drafts, STORE_FILE), path)
        if path.is_file() and path.stat().st_size == 0:
            raise CommandError(
                f"{path} is empty, as a failed copy leaves it:"
                " restore a backup, or delete it to start a new site"
            )
        return SqliteStore(path)


def open_folder_to_serve(data: Path) -> SqliteStore:
    """Refuses now what would otherwise fail only when a player sends a score."""
    with _naming_faults(data):
        for path in (data, data / STORE_FILE):
            if path.exists() and not os.access(path, os.W_OK):
                raise CommandError(f"cannot keep scores in {path}: it is read-only")
        store = open_folder(data)
        store.verify()
    return store


def open_table(name: str) -> "Table":
    # Imported here, so that the other commands start without boto3.
    from coinche_api.stores.dynamodb.table import Table, new_client

    return Table(name, new_client())


def address_key(data: Path) -> bytes:
    """Kept beside the store and not in it, so that a copy of the store gives away no address."""
    path = data / KEY_FILE
    with _naming_faults(data):
        if not path.exists():
            with tempfile.NamedTemporaryFile(dir=data) as draft, suppress(FileExistsError):
                draft.write(secrets.token_bytes(_KEY_BYTES))
                draft.flush()
                os.fsync(draft.fileno())
                # Of two servers that start together, one links first and both read its whole key.
                os.link(draft.name, path)
        key = path.read_bytes()
    if len(key) != _KEY_BYTES:
        raise CommandError(f"{path} is damaged: delete it, which only resets this hour's caps")
    return key


@contextmanager
def _naming_faults(data: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot use {data} as the data folder: {error.strerror}") from None
    except StoreUnavailableError as error:
        raise CommandError(f"cannot open {data / STORE_FILE}: {error}") from None
