"""The JSON text in which a store keeps a document. Each kind has a format number of its own."""

import json
from typing import Any

from . import StoreUnavailableError


def to_text(version: int, fields: dict[str, Any]) -> str:
    return json.dumps({"format": version, **fields}, ensure_ascii=False, separators=(",", ":"))


def from_text(text: str, kind: str, newest: int) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(text)
    if (found := fields.pop("format")) > newest:
        raise StoreUnavailableError(f"{kind} has format {found}; this version reads {newest}")
    return fields
