"""`coinche serve`."""

import ipaddress
import re
from typing import Annotated

import typer

from coinche.bots import newest_bot_id
from coinche.bots.registry import DEFAULT_LEVEL
from coinche.quoting import quoted
from coinche_api.web.backend import Backend
from coinche_api.web.contact import ADDRESS

from .failure import CommandError
from .limits import DEFAULT_REQUESTS_PER_SECOND
from .storage import DEFAULT_DATA, DataOption, address_key, open_folder_to_serve


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=65535, help="8000 by default, or the next one that is free."
        ),
    ] = None,
    data: DataOption = DEFAULT_DATA,
    daily_bots: Annotated[
        str, typer.Option(metavar="ID", help="The bots of days not yet opened.")
    ] = DEFAULT_LEVEL,
    scores_per_hour: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            help="New scores from one address in an hour of the clock; 0: no cap."
            " By default, 150 at once and then 60 an hour.",
        ),
    ] = None,
    requests_per_second: Annotated[
        int, typer.Option(metavar="N", min=1, help="On each API route, from all callers.")
    ] = DEFAULT_REQUESTS_PER_SECOND,
    trusted_proxy: Annotated[
        str | None,
        typer.Option(
            metavar="IP",
            help="The address or network of a reverse proxy, whose X-Forwarded-For is believed."
            " By default, one on this machine; `none` believes nobody.",
        ),
    ] = None,
    contact: Annotated[
        str | None, typer.Option(metavar="EMAIL", help="Shown on the privacy page.")
    ] = None,
) -> None:
    """Serve the site, and the API through the real Lambda handlers."""
    # Imported here, so that the other commands start without a web server.
    from .server import LocalServer

    if contact is not None and not re.fullmatch(ADDRESS, contact, re.ASCII):
        raise CommandError(f"--contact is one e-mail address, not {quoted(contact)}")
    proxy = _checked_proxy(trusted_proxy)
    backend = Backend(
        daily_bots=newest_bot_id(daily_bots),
        store=open_folder_to_serve(data),
        address_key=address_key(data),
        scores_per_hour=scores_per_hour,
    )
    server = LocalServer(
        backend,
        host=host,
        port=port,
        requests_per_second=requests_per_second,
        trusted_proxy=proxy,
        contact=contact,
    )
    print(f"Coinche is at {server.url} (scores in {data}; Ctrl-C stops it)", flush=True)
    server.run()


def _checked_proxy(text: str | None) -> str | None:
    try:
        return text if text is None or text == "none" else str(ipaddress.ip_network(text))
    except ValueError as error:
        raise CommandError(f"--trusted-proxy: {error}") from None
