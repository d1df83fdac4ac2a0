"""The headers that every answer carries."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from typing import Final

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# A JSON file, so that the CDN's configuration can read the same one.
SECURITY_HEADERS: Final[dict[str, str]] = json.loads(
    Path(__file__).with_name("security_headers.json").read_text()
)


class CommonHeaders:
    def __init__(self, app: ASGIApp, clock: Callable[[], datetime]) -> None:
        self._app = app
        self._clock = clock

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                # A browser ages a cached answer from this, so it follows the handlers' clock.
                headers["Date"] = format_datetime(self._clock().astimezone(UTC), usegmt=True)
            await send(message)

        await self._app(scope, receive, send_with_headers)
