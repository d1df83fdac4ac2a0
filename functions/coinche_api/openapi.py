"""The OpenAPI document of the three functions together."""

import json
from collections.abc import Iterable
from typing import Any, Final

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver

from .backend import Backend
from .http import Routes

API_VERSION: Final = "1"


def openapi_document(backend: Backend, functions: Iterable[Routes]) -> dict[str, Any]:
    app = APIGatewayHttpResolver(enable_validation=True)
    for add_routes in functions:
        add_routes(app, backend)
    document: dict[str, Any] = json.loads(
        app.get_openapi_json_schema(
            title="Coinche — Défi du jour",
            version=API_VERSION,
            description="The daily challenge's seed, replayed scores and leaderboards.",
        )
    )
    # Powertools documents an error format of its own, which this API never sends.
    del document["paths"]["/api/openapi.json"]["get"]["responses"]["422"]
    schemas = document["components"]["schemas"]
    for name in ("HTTPValidationError", "ResponseValidationError", "ValidationError", "DayQuery"):
        schemas.pop(name, None)
    # It also drops the bounds and defaults of a query model's fields.
    fields = schemas.pop("BoardQuery")["properties"]
    for parameter in document["paths"]["/api/leaderboard"]["get"]["parameters"]:
        parameter["schema"] = fields[parameter["name"]]
    return document
