"""The part of a transaction that spends from an address's allowance."""

from .. import Allowance
from . import items
from .table import Action


def spending(allowance: Allowance) -> Action:
    values = {"format": items.FORMAT, "expires": allowance.expires_at, "limit": allowance.limit}
    update = {
        "Key": items.address_key(allowance.holder),
        "UpdateExpression": "SET v = :format, #expires = :expires ADD #spent :one",
        "ConditionExpression": "attribute_not_exists(v) OR (v = :format AND #spent < :limit)",
        "ExpressionAttributeNames": {"#expires": "expires", "#spent": "spent"},
        "ExpressionAttributeValues": {":one": 1, **{f":{n}": v for n, v in values.items()}},
    }
    return {"Update": update}
