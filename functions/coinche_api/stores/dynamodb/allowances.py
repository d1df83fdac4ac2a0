"""The part of a transaction that spends from an address's allowance."""

from .. import Allowance
from . import items
from .table import Action


def _counting(allowance: Allowance) -> Action:
    values = {"format": items.FORMAT, "expires": allowance.expires_at, "limit": allowance.limit}
    update = {
        "Key": items.address_key(allowance.holder),
        "UpdateExpression": "SET v = :format, #expires = :expires ADD #spent :one",
        "ConditionExpression": "attribute_not_exists(v) OR (v = :format AND #spent < :limit)",
        "ExpressionAttributeNames": {"#expires": "expires", "#spent": "spent"},
        "ExpressionAttributeValues": {":one": 1, **{f":{n}": v for n, v in values.items()}},
    }
    return {"Update": update}


def ways_to_spend(allowance: Allowance) -> list[Action]:
    """To try in turn. An update cannot take the later of two times, and a read would cost more."""
    if not allowance.refill_seconds:
        return [_counting(allowance)]
    return [
        _update(
            allowance,
            "SET v = :format, #expires = :full",
            "attribute_not_exists(v) OR (v = :format AND (#expires <= :now OR #expires > :void))",
            {":full": allowance.expires_at, ":now": allowance.now, ":void": allowance.void_after},
        ),
        _update(
            allowance,
            "ADD #expires :refill",
            "v = :format AND #expires <= :latest",
            {":refill": allowance.refill_seconds, ":latest": allowance.full_by},
        ),
    ]


def _update(allowance: Allowance, change: str, condition: str, values: dict[str, int]) -> Action:
    update = {
        "Key": items.address_key(allowance.holder),
        "UpdateExpression": change,
        "ConditionExpression": condition,
        "ExpressionAttributeNames": {"#expires": "expires"},
        "ExpressionAttributeValues": {":format": items.FORMAT, **values},
    }
    return {"Update": update}
