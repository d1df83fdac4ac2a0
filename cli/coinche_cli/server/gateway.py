"""Turns each HTTP request into the event that API Gateway would send, for the real handlers."""

import base64
import threading
import uuid
from collections.abc import Iterable
from typing import Final

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from coinche_api import leaderboard, seed, submit
from coinche_api.backend import Backend
from coinche_api.errors import rate_limited
from coinche_api.http import MAX_BODY_BYTES, Event, Function, refusal

from .throttle import Throttle

ROUTES: Final = {
    "/api/daily": seed.add_routes,
    "/api/scores": submit.add_routes,
    "/api/erase": submit.add_routes,
}
"""Any other path goes to the leaderboard, which can only read."""

# Powertools keeps the current event on a class, so a process handles one event at a time.
_ONE_AT_A_TIME = threading.Lock()


class Gateway:
    def __init__(self, backend: Backend, requests_per_second: int) -> None:
        self._throttles = {route: Throttle(requests_per_second) for route in (*ROUTES, None)}
        self._functions = {path: Function(routes, backend) for path, routes in ROUTES.items()}
        self._default = Function(leaderboard.add_routes, backend)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            body = await _start_of_body(request)
        except ClientDisconnect:
            return
        event = _event(request, body)
        route = event["rawPath"] if event["rawPath"] in ROUTES else None
        if self._throttles[route].admits():
            result = await run_in_threadpool(self._invoke, event)
        else:
            result = refusal(rate_limited("the API is too busy; try again shortly", 1), event)
        response = Response(result["body"], result["statusCode"], result["headers"])
        if len(body) > MAX_BODY_BYTES:
            response.headers["Connection"] = "close"
        await response(scope, receive, send)

    def _invoke(self, event: Event) -> Event:
        with _ONE_AT_A_TIME:
            return self._functions.get(event["rawPath"], self._default)(event, None)


async def _start_of_body(request: Request) -> bytes:
    """Enough of the body for the handler to see that it is too large, and no more."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            break
    return body[: MAX_BODY_BYTES + 1]


def _event(request: Request, body: bytes) -> Event:
    """Payload format 2.0."""
    path = request.scope["path"]
    return {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": path,
        "rawQueryString": request.scope["query_string"].decode("latin-1"),
        "queryStringParameters": _joined(request.query_params.multi_items()),
        "headers": _joined(request.headers.items()),
        "requestContext": {
            "stage": "$default",
            "requestId": str(uuid.uuid4()),
            "http": {
                "method": request.method,
                "path": path,
                "sourceIp": request.client.host if request.client else "",
            },
        },
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def _joined(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The gateway joins repeated names with commas."""
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return {name: ",".join(each) for name, each in values.items()}
