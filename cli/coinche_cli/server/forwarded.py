"""Who may say, in `X-Forwarded-For`, that a request comes from someone else."""

from typing import Any, Final

from starlette.datastructures import MutableHeaders
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

_HEADER: Final = "x-forwarded-for"


class Forwarded:
    """Believes the proxy that the operator names, or by default one on this machine."""

    def __init__(self, app: Any, trusted_proxy: str | None) -> None:
        self._trusts_this_machine = trusted_proxy is None
        named = [] if trusted_proxy is None or trusted_proxy == "none" else [trusted_proxy]
        self._if_named: Any = ProxyHeadersMiddleware(app, named)
        self._believing: Any = ProxyHeadersMiddleware(app, "*")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (self._trusts_this_machine and _is_from_this_machine(scope)):
            await self._if_named(scope, receive, send)
            return
        # The proxy wrote the last address. Its caller may have written all the others.
        headers = MutableHeaders(scope=scope)
        headers[_HEADER] = ",".join(headers.getlist(_HEADER)).rpartition(",")[2]
        await self._believing(scope, receive, send)


def _is_from_this_machine(scope: Scope) -> bool:
    """A connection to one of the machine's own addresses comes from that same address."""
    client, server = scope.get("client"), scope.get("server")
    return bool(client and server and client[0] in (server[0], "127.0.0.1"))
