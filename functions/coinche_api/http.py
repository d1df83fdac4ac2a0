"""From an API Gateway event to a route and back. Every error becomes HTTP here."""

import base64
import json
from collections.abc import Callable
from functools import cached_property
from http import HTTPStatus
from typing import Any, Final, TypeAlias

from aws_lambda_powertools import Logger
from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.exceptions import NotFoundError
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError
from aws_lambda_powertools.event_handler.openapi.types import OpenAPIResponse
from pydantic import BaseModel

from coinche.errors import CoincheError, quoted

from .backend import Backend, backend_from_environment
from .errors import ApiError, unprocessable
from .json_text import NotJsonError, parse_json
from .models import Failure, Problem
from .stores import StoreUnavailableError

Event: TypeAlias = dict[str, Any]
Routes: TypeAlias = Callable[[APIGatewayHttpResolver, Backend], None]

MAX_BODY_BYTES: Final = 16 * 1024
NO_STORE: Final = "no-store"

logger = Logger(service="coinche")


class Function:
    """A Lambda handler for some routes. Like a Lambda instance, it takes one event at a time."""

    def __init__(self, routes: Routes, backend: Backend | None = None) -> None:
        self._routes = routes
        self._backend = backend

    @cached_property
    def _app(self) -> APIGatewayHttpResolver:
        app = APIGatewayHttpResolver(enable_validation=True)
        self._routes(app, self._backend or backend_from_environment())
        app.exception_handler([Exception, NotFoundError])(
            lambda error: _failure(error, app.current_event.raw_event)
        )
        return app

    def __call__(self, event: Event, context: Any) -> Event:
        try:
            return self._app.resolve(_with_plain_json_body(event), context)
        except Exception as error:
            failure = _failure(error, event)
        return {"statusCode": failure.status_code, "headers": failure.headers, "body": failure.body}


def answer(body: Any, *, status: int = HTTPStatus.OK, cache: str = NO_STORE) -> Response[Any]:
    return Response(int(status), "application/json", body, {"Cache-Control": cache})


def cached_for(seconds: int) -> str:
    return f"public, max-age={seconds}, stale-if-error=0"


def documented(model: type[BaseModel], outcomes: dict[int, str]) -> dict[int, OpenAPIResponse]:
    """A route's answers for the OpenAPI document: `model` on success, else the error envelope."""
    return {
        status: {
            "description": description,
            "content": {"application/json": {"model": model if status < 400 else Failure}},
        }
        for status, description in {**outcomes, 503: "The store is down: try again."}.items()
    }


def _with_plain_json_body(event: Event) -> Event:
    """Powertools reads UTF-8 under a JSON content type. People send more than that."""
    if event["requestContext"]["http"]["method"] != "POST":
        return event
    body = event.get("body") or ""
    content = base64.b64decode(body) if event.get("isBase64Encoded") else body.encode()
    if len(content) > MAX_BODY_BYTES:
        message = f"the body is larger than {MAX_BODY_BYTES} bytes"
        raise ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "body_too_large", message)
    fields = parse_json(content)
    if not isinstance(fields, dict):
        raise unprocessable("invalid_request", f"the body is a JSON object, not {quoted(fields)}")
    headers = {**event.get("headers", {}), "content-type": "application/json"}
    return {**event, "headers": headers, "body": json.dumps(fields), "isBase64Encoded": False}


def _as_api_error(error: Exception, event: Event) -> ApiError:
    match error:
        case ApiError():
            return error
        case NotJsonError():
            return ApiError(HTTPStatus.BAD_REQUEST, error.code, error.message)
        case CoincheError():
            return unprocessable(error.code, error.message)
        case RequestValidationError():
            return _first_invalid_field(error)
        case NotFoundError():
            route = f"{event['requestContext']['http']['method']} {event['rawPath']}"
            return ApiError(HTTPStatus.NOT_FOUND, "unknown_route", f"no route {quoted(route)}")
        case StoreUnavailableError():
            logger.error("the store is unavailable", cause=str(error))
            message = "the store is unavailable; try again shortly"
            return ApiError(HTTPStatus.SERVICE_UNAVAILABLE, "store_unavailable", message)
    logger.error("unexpected error", exc_info=error)
    return ApiError(HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error", "the server has a bug")


def _first_invalid_field(error: RequestValidationError) -> ApiError:
    problem = error.errors()[0]
    field = problem["loc"][-1]
    if problem["type"] == "extra_forbidden":
        return unprocessable("invalid_request", f"unknown field {quoted(field)}")
    code = "invalid_pseudonym" if field == "pseudonym" else "invalid_request"
    return unprocessable(code, f"{field}: {problem['msg'].removeprefix('Value error, ')}")


def _failure(cause: Exception, event: Event) -> Response[str]:
    error = _as_api_error(cause, event)
    body = Failure(error=Problem(code=error.code, message=error.message)).model_dump_json()
    response = answer(body, status=error.status)
    if error.status == HTTPStatus.SERVICE_UNAVAILABLE:
        response.headers["Retry-After"] = "5"
    return response
