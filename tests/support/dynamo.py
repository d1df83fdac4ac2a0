"""The table as the stack defines it, and clients that stand between a store and DynamoDB."""

import itertools
import random
import threading
import uuid
from functools import partial

from botocore.exceptions import ClientError, ConnectTimeoutError, ReadTimeoutError


def _keys(partition, sort):
    return [
        {"AttributeName": partition, "KeyType": "HASH"},
        {"AttributeName": sort, "KeyType": "RANGE"},
    ]


SCHEMA = {
    "BillingMode": "PAY_PER_REQUEST",
    "KeySchema": _keys("pk", "sk"),
    "AttributeDefinitions": [
        {"AttributeName": name, "AttributeType": "S"} for name in ("pk", "sk", "listing", "place")
    ],
    "GlobalSecondaryIndexes": [
        {
            "IndexName": "boards",
            "KeySchema": _keys("listing", "place"),
            "Projection": {
                "ProjectionType": "INCLUDE",
                "NonKeyAttributes": ["v", "pseudonym", "hidden", "score", "totals", "sent_at"],
            },
        }
    ],
}


def create_table(client):
    name = f"scores-{uuid.uuid4()}"
    client.create_table(TableName=name, **SCHEMA)
    return name


class Between:
    def __init__(self, client):
        self.client = client

    def __getattr__(self, operation):
        return partial(self.call, operation)

    def call(self, operation, **request):
        return getattr(self.client, operation)(**request)


class OneAtATime(Between):
    """moto loses updates under threads. DynamoDB applies each call whole, as this makes it do."""

    _lock = threading.Lock()

    def call(self, operation, **request):
        with self._lock:
            return super().call(operation, **request)


def service_error(code, status=400, reasons=()):
    reply = {
        "Error": {"Code": code, "Message": code},
        "ResponseMetadata": {"HTTPStatusCode": status},
    }
    if reasons:
        reply["CancellationReasons"] = [{"Code": reason} for reason in reasons]
    return ClientError(reply, "operation")


class Faulty(Between):
    """Makes every third call of each kind go wrong, in turn in each way that DynamoDB can."""

    _OF_ANY_CALL = ("lost", "throttled", "failed", "unreachable")
    _OF_ONE_CALL = (
        ("transact_write_items", "conflict"),
        ("transact_write_items", "scaling"),
        ("batch_get_item", "partial"),
        ("query", "short"),
    )
    KINDS = frozenset(_OF_ANY_CALL) | {kind for _, kind in _OF_ONE_CALL}

    def __init__(self, client):
        super().__init__(client)
        self.injected = set()
        self._turns = {}

    def call(self, operation, **request):
        kinds = [kind for name, kind in self._OF_ONE_CALL if name == operation]
        turns = [turn for kind in (*kinds, *self._OF_ANY_CALL) for turn in (kind, None, None)]
        kind = next(self._turns.setdefault(operation, itertools.cycle(turns)))
        send = partial(super().call, operation)
        if kind is None:
            return send(**request)
        self.injected.add(kind)
        return getattr(self, f"_{kind}")(send, request)

    def _throttled(self, send, request):
        raise service_error("ThrottlingException")

    def _failed(self, send, request):
        # After a 500, the write may or may not have happened.
        if random.random() < 0.5:
            send(**request)
        raise service_error("InternalServerError", status=500)

    def _unreachable(self, send, request):
        raise ConnectTimeoutError(endpoint_url="the table")

    def _lost(self, send, request):
        send(**request)
        raise ReadTimeoutError(endpoint_url="the table")

    def _conflict(self, send, request, reason="TransactionConflict"):
        reasons = ["None"] * (len(request["TransactItems"]) - 1) + [reason]
        raise service_error("TransactionCanceledException", reasons=reasons)

    def _scaling(self, send, request):
        self._conflict(send, request, reason="ThrottlingError")

    def _partial(self, send, request):
        [(table, asked)] = request["RequestItems"].items()
        first, *others = asked["Keys"]
        reply = send(RequestItems={table: asked | {"Keys": [first]}})
        return reply | {"UnprocessedKeys": {table: asked | {"Keys": others}} if others else {}}

    def _short(self, send, request):
        return send(**request | {"Limit": 1})
