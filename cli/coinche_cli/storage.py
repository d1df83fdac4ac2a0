"""Opens the store that a command's options name."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from coinche_api.stores import StoreUnavailableError
from coinche_api.stores.sqlite import SqliteStore

from .failure import CommandError

if TYPE_CHECKING:
    from coinche_api.stores.dynamodb import DynamoStore

DEFAULT_DATA: Final = Path(typer.get_app_dir("coinche"))
STORE_FILE: Final = "coinche.sqlite"

_KEY_FILE: Final = "address.key"

DataOption = Annotated[Path, typer.Option(metavar="DIR", help="Where scores and days are kept.")]


def open_folder(data: Path) -> SqliteStore:
    try:
        data.mkdir(parents=True, exist_ok=True)
        return SqliteStore(data / STORE_FILE)
    except OSError as error:
        raise CommandError(f"cannot use {data} as the data folder: {error.strerror}") from None
    except StoreUnavailableError as error:
        raise CommandError(f"cannot open {data / STORE_FILE}: {error}") from None


def open_table(name: str) -> "DynamoStore":
    # Imported here, so that the other commands start without boto3.
    from coinche_api.stores.dynamodb import DynamoStore
    from coinche_api.stores.dynamodb.table import Table, new_client

    return DynamoStore(Table(name, new_client()))


def address_key(data: Path) -> bytes:
    """Kept beside the store and not in it, so that a copy of the store gives away no address."""
    path = data / _KEY_FILE
    if not path.exists():
        with tempfile.NamedTemporaryFile(dir=data) as draft, suppress(FileExistsError):
            draft.write(secrets.token_bytes())
            draft.flush()
            # Of two servers that start together, one links first and both read its whole key.
            os.link(draft.name, path)
    return path.read_bytes()
