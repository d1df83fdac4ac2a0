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


def ways_to_spend(allowance: Allowance) -> list[Action]:
    """To try in turn. An update cannot take the later of two times, and a read would cost more."""
    if not allowance.refill_seconds:
        return [spending(allowance)]
    from_full = (
        "SET v = :format, #expires = :time",
        "attribute_not_exists(v) OR ",
        allowance.expires_at,
        allowance.now,
    )
    from_rest = ("ADD #expires :time", "", allowance.refill_seconds, allowance.full_by)
    return [
        {
            "Update": {
                "Key": items.address_key(allowance.holder),
                "UpdateExpression": change,
                "ConditionExpression": f"{or_new}(v = :format AND #expires <= :latest)",
                "ExpressionAttributeNames": {"#expires": "expires"},
                "ExpressionAttributeValues": {
                    ":format": items.FORMAT,
                    ":time": time,
                    ":latest": latest,
                },
            }
        }
        for change, or_new, time, latest in (from_full, from_rest)
    ]
