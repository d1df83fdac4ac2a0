"""`coinche serve`."""

from pathlib import Path
from typing import Annotated, Final

import typer

from coinche.bots import DEFAULT_LEVEL, newest_bot_id
from coinche_api.backend import Backend
from coinche_api.stores import StoreUnavailableError
from coinche_api.stores.sqlite import SqliteStore

from .failure import CommandError

DEFAULT_DATA: Final = Path(typer.get_app_dir("coinche"))
STORE_FILE: Final = "coinche.sqlite"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=65535, help="8000 by default, or the next one that is free."
        ),
    ] = None,
    data: Annotated[
        Path, typer.Option(metavar="DIR", help="Where scores and days are kept.")
    ] = DEFAULT_DATA,
    daily_bots: Annotated[
        str, typer.Option(metavar="ID", help="The bots of days not yet opened.")
    ] = DEFAULT_LEVEL,
) -> None:
    """Serve the site, and the API through the real Lambda handlers."""
    # Imported here, so that the other commands start without a web server.
    from .server import LocalServer

    bots = newest_bot_id(daily_bots)
    server = LocalServer(Backend(store=open_store(data), daily_bots=bots), host=host, port=port)
    print(f"Coinche is at {server.url} (scores in {data}; Ctrl-C stops it)", flush=True)
    server.run()


def open_store(data: Path) -> SqliteStore:
    try:
        data.mkdir(parents=True, exist_ok=True)
        return SqliteStore(data / STORE_FILE)
    except OSError as error:
        raise CommandError(f"cannot use {data} as the data folder: {error.strerror}") from None
    except StoreUnavailableError as error:
        raise CommandError(f"cannot open {data / STORE_FILE}: {error}") from None
