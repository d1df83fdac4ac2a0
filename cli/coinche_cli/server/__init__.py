"""The local stand-in for the CDN and the gateway: the site and the API on one origin."""

import errno
import socket
from pathlib import Path
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route

from coinche_api.backend import Backend

from ..failure import CommandError
from ..limits import DEFAULT_REQUESTS_PER_SECOND
from .gateway import Gateway
from .headers import CommonHeaders
from .site import Site, site_folder

_DEFAULT_PORTS: Final = range(8000, 8020)


class LocalServer:
    """Listens from the moment it is made, so that its address can be used at once."""

    def __init__(
        self,
        backend: Backend,
        *,
        host: str,
        port: int | None,
        requests_per_second: int = DEFAULT_REQUESTS_PER_SECOND,
        site: Path | None = None,
    ) -> None:
        gateway = Gateway(backend, requests_per_second)
        files = Site(site or site_folder())
        app = Starlette(
            routes=[Route("/api", gateway), Mount("/api", gateway), Mount("/", files)],
            middleware=[
                Middleware(CommonHeaders, clock=backend.clock),
                Middleware(GZipMiddleware, compresslevel=6),
            ],
        )
        self._socket = _listen(host, _DEFAULT_PORTS if port is None else range(port, port + 1))
        shown_host = f"[{host}]" if ":" in host else host
        self.url = f"http://{shown_host}:{self._socket.getsockname()[1]}"
        # No access log and no proxy headers: an address is neither logged nor taken on trust.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            timeout_graceful_shutdown=3,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        self._server.run(sockets=[self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _listen(host: str, ports: range) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=512)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE and port != ports[-1]:
                continue
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            raise CommandError(f"cannot listen on {host}, port {port}: {cause}") from None
        # Accepted sockets inherit this. Without it each small answer waits 40 ms for an ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    raise AssertionError("there is always a port to try")
