"""Calls to one DynamoDB table: plain values, whole replies, and retries until a deadline."""

import os
import random
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

import boto3
from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as BotoConnectionError

from .. import StoreUnavailableError

Item: TypeAlias = dict[str, Any]
Action: TypeAlias = dict[str, dict[str, Any]]
"""One part of a transaction, as `{"Put": {...}}`."""

PATIENCE_SECONDS: Final = 3.0

# botocore's own timeouts and retries outlast a function, and skip a cancelled transaction.
_CONFIG: Final = Config(connect_timeout=1, read_timeout=1, retries={"total_max_attempts": 1})
_FIRST_PAUSE_SECONDS: Final = 0.02
_LONGEST_PAUSE_SECONDS: Final = 0.4
_MOST_KEYS_IN_A_BATCH: Final = 100
_PASSING_CODES: Final = {
    "ProvisionedThroughputExceeded",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingError",
    "ThrottlingException",
    "TransactionConflict",
    "TransactionConflictException",
    "TransactionInProgressException",
}
_serialize: Final = TypeSerializer().serialize
_deserialize: Final = TypeDeserializer().deserialize


@dataclass(frozen=True, kw_only=True, slots=True)
class Attempt:
    """One try at a transaction."""

    actions: list[Action]
    optimistic: list[Action]
    """Actions made from a read. If only their conditions fail, another attempt reads again."""


class _PassingError(Exception):
    """The same call may succeed in a moment."""


class ConditionError(Exception):
    """A write's condition did not hold, so this attempt wrote nothing."""

    def __init__(self, failed: list[int], *, retried: bool) -> None:
        super().__init__(failed)
        self.failed = failed
        """The places in the transaction of the actions whose condition failed."""
        self.retried = retried
        """If so, an earlier attempt whose answer was lost may be what changed the item."""


def new_client(config: Config = _CONFIG) -> Any:
    # The CDK and the AWS command put this variable first, and boto3 does not read it.
    region = os.environ.get("AWS_REGION") or None
    try:
        return boto3.client("dynamodb", region_name=region, config=config)
    except (BotoCoreError, ValueError) as error:
        raise StoreUnavailableError(str(error)) from error


class Table:
    """Reads are strongly consistent, except those of an index, which cannot be."""

    def __init__(self, name: str, client: Any, patience: float = PATIENCE_SECONDS) -> None:
        self._name = name
        self._client = client
        self._patience = patience

    def impatient(self) -> "Table":
        """The same table, for work that is not worth a second try."""
        return Table(self._name, self._client, patience=-1)

    def get(self, key: Item) -> Item | None:
        reply = self._call("get_item", self._request(Key=key, ConsistentRead=True))
        return _plain(reply["Item"]) if "Item" in reply else None

    def get_many(self, keys: list[Item]) -> Iterator[Item]:
        """The items that exist, in no order."""
        for start in range(0, len(keys), _MOST_KEYS_IN_A_BATCH):
            yield from self._batch(keys[start : start + _MOST_KEYS_IN_A_BATCH])

    def query(self, *, limit: int | None = None, **fields: Any) -> list[Item]:
        request = self._request(ConsistentRead="IndexName" not in fields, **fields)
        items: list[Item] = []
        while limit is None or len(items) < limit:
            if limit is not None:
                request["Limit"] = limit - len(items)
            reply = self._call("query", request)
            items += map(_plain, reply["Items"])
            if not reply.get("LastEvaluatedKey"):
                break
            request["ExclusiveStartKey"] = reply["LastEvaluatedKey"]
        return items

    def scan(self) -> Iterator[Item]:
        request = self._request(ConsistentRead=True)
        while True:
            reply = self._call("scan", request)
            yield from map(_plain, reply["Items"])
            if not reply.get("LastEvaluatedKey"):
                return
            request["ExclusiveStartKey"] = reply["LastEvaluatedKey"]

    def write(self, operation: str, **fields: Any) -> None:
        """One `put_item`, `update_item` or `delete_item`, sent again if its answer is lost."""
        self._call(operation, self._request(**fields))

    def transact(self, attempt: Callable[[], Attempt]) -> None:
        """Each attempt asks for its actions anew, so that it may step around a conflict.

        One of their conditions must fail once they have been applied: that, and not a request
        token, is what keeps a retry from applying them twice.
        """
        pauses, retried = self._pauses(), False
        while True:
            plan = attempt()
            parts = [
                {kind: self._request(**fields) for kind, fields in action.items()}
                for action in plan.actions + plan.optimistic
            ]
            try:
                self._send("transact_write_items", {"TransactItems": parts}, retried)
            except _PassingError as error:
                _pause(pauses, str(error))
            except ConditionError as error:
                if error.failed[0] < len(plan.actions):
                    raise
                _pause(pauses, "other writers keep coming first")
            else:
                return
            retried = True

    def _batch(self, keys: list[Item]) -> Iterator[Item]:
        """Each batch has its own patience, since a recount reads for minutes."""
        wanted, pauses = [_typed(key) for key in keys], self._pauses()
        while wanted:
            request = {"RequestItems": {self._name: {"Keys": wanted, "ConsistentRead": True}}}
            reply = self._call("batch_get_item", request)
            yield from map(_plain, reply["Responses"].get(self._name, []))
            if wanted := reply.get("UnprocessedKeys", {}).get(self._name, {}).get("Keys", []):
                _pause(pauses, "BatchGetItem keeps leaving keys unprocessed")

    def _request(self, **fields: Any) -> Item:
        for name in fields.keys() & {"Key", "Item", "ExpressionAttributeValues"}:
            fields[name] = _typed(fields[name])
        return {"TableName": self._name, **fields}

    def _call(self, operation: str, request: Item) -> Item:
        pauses, retried = self._pauses(), False
        while True:
            try:
                return self._send(operation, request, retried)
            except _PassingError as error:
                _pause(pauses, str(error))
            retried = True

    def _send(self, operation: str, request: Item, retried: bool) -> Item:
        try:
            reply: Item = getattr(self._client, operation)(**request)
        except ClientError as error:
            _raise_unless_passing(error, retried)
            raise _PassingError(error) from error
        except (BotoConnectionError, HTTPClientError) as error:
            raise _PassingError(error) from error
        except BotoCoreError as error:
            raise StoreUnavailableError(str(error)) from error
        return reply

    def _pauses(self) -> Iterator[float]:
        return _backoff(deadline=time.monotonic() + self._patience)


def _backoff(deadline: float) -> Iterator[float]:
    ceiling = _FIRST_PAUSE_SECONDS
    while time.monotonic() < deadline:
        yield random.uniform(0, ceiling)
        ceiling = min(2 * ceiling, _LONGEST_PAUSE_SECONDS)


def _pause(pauses: Iterator[float], cause: str) -> None:
    seconds = next(pauses, None)
    if seconds is None:
        raise StoreUnavailableError(cause)
    time.sleep(seconds)


def _raise_unless_passing(error: ClientError, retried: bool) -> None:
    reply: Mapping[str, Any] = error.response
    reasons = [reason["Code"] for reason in reply.get("CancellationReasons", [])]
    codes = reasons or [reply["Error"].get("Code", "")]
    if _PASSING_CODES.intersection(codes) or reply["ResponseMetadata"]["HTTPStatusCode"] >= 500:
        return
    if failed := [place for place, code in enumerate(codes) if "ConditionalCheckFailed" in code]:
        raise ConditionError(failed, retried=retried) from error
    if any(code.startswith("Validation") for code in codes):
        raise error  # Our own bug, which trying later will not mend.
    raise StoreUnavailableError(str(error)) from error


def _typed(item: Item) -> Item:
    return {name: _serialize(value) for name, value in item.items()}


def _plain(item: Item) -> Item:
    return {name: _deserialize(value) for name, value in item.items()}
