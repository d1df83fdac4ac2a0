"""Which methods each path takes. Powertools alone answers 404 to a wrong one, and to HEAD."""

from http import HTTPStatus
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from coinche.quoting import quoted

from ..errors import ApiError


class Router(APIGatewayHttpResolver):
    """For paths without parameters."""

    def __init__(self) -> None:
        super().__init__(enable_validation=True)
        self._methods: dict[str, list[str]] = {}

    def route(self, rule: str, method: Any, *args: Any, **options: Any) -> Any:
        self._methods.setdefault(rule, []).extend(["GET", "HEAD"] if method == "GET" else [method])
        return super().route(rule, method, *args, **options)

    def route_named(self, method: str, path: str) -> str | None:
        """For the logs. None unless it is one of ours: the rest is whatever its sender typed."""
        return f"{method} {path}" if method in self._methods.get(path, ()) else None

    def routable(self, event: dict[str, Any]) -> dict[str, Any]:
        """The event to resolve, or a refusal. HEAD becomes GET, and the gateway drops the body."""
        request = APIGatewayProxyEventV2(event)
        method, path = request.http_method, request.path
        if path not in self._methods:
            raise ApiError(HTTPStatus.NOT_FOUND, "unknown_route", f"no route {quoted(path)}")
        if method not in self._methods[path]:
            allowed = ", ".join(sorted(self._methods[path]))
            message = f"{path} takes {allowed}, not {quoted(method)}"
            status = HTTPStatus.METHOD_NOT_ALLOWED
            raise ApiError(status, "method_not_allowed", message, headers={"Allow": allowed})
        if method != "HEAD":
            return event
        context = event["requestContext"]
        return event | {"requestContext": context | {"http": context["http"] | {"method": "GET"}}}
