"""Reads JSON in any Unicode encoding, within limits that are the same on every Python."""

import json
import math
from typing import Final, NoReturn

from coinche.errors import CoincheError
from coinche.quoting import quoted

DEEPEST_NESTING: Final = 16
LONGEST_NUMBER: Final = 20

_LONGEST_EXCERPT: Final = 10
_TOO_DEEP: Final = f"it is nested more than {DEEPEST_NESTING} deep"


class NotJsonError(CoincheError):
    def __init__(self, cause: str) -> None:
        super().__init__("invalid_json", f"not valid JSON: {cause}")


def parse_json(content: bytes | str) -> object:
    try:
        value = json.loads(
            content,
            object_pairs_hook=unique_fields,
            parse_int=lambda digits: int(_checked_number(digits)),
            parse_float=lambda digits: float(_checked_number(digits)),
            parse_constant=_refuse_constant,
        )
    except json.JSONDecodeError as error:
        raise NotJsonError(_cause(error)) from None
    except UnicodeDecodeError:
        raise NotJsonError("the text is neither UTF-8 nor UTF-16") from None
    except RecursionError:
        raise NotJsonError(_TOO_DEEP) from None
    if _is_deeper(value, DEEPEST_NESTING):
        raise NotJsonError(_TOO_DEEP)
    return value


def unique_fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Readers disagree on which of two equal keys counts, so neither does."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise NotJsonError(f"the key {quoted(key)} appears twice")
        fields[key] = value
    return fields


def _cause(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "the input is empty"
    before, found = error.doc[: error.pos], error.doc[error.pos :][:_LONGEST_EXCERPT]
    place = f"line {error.lineno}, column {error.colno}"
    if before.rstrip().endswith(",") and found.startswith(("]", "}")):
        return f"a trailing comma before {place}"
    excerpt = quoted(found.partition("\n")[0]) if found else "the end"
    return f"{error.msg.removesuffix(' at')} at {place}, found {excerpt}"


def _checked_number(digits: str) -> str:
    if len(digits) > LONGEST_NUMBER or math.isinf(float(digits)):
        raise NotJsonError(f"a number has more than {LONGEST_NUMBER} digits")
    return digits


def _refuse_constant(name: str) -> NoReturn:
    raise NotJsonError(f"{name} is not a JSON value")


def _is_deeper(value: object, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(each, depth - 1) for each in inside)
