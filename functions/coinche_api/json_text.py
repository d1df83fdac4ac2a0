"""Reads JSON as people save it: any Unicode encoding, with or without a byte order mark."""

import json
from typing import NoReturn

from coinche.errors import CoincheError, quoted


class NotJsonError(CoincheError):
    def __init__(self, cause: str) -> None:
        super().__init__("invalid_json", f"not valid JSON: {cause}")


def parse_json(content: bytes | str) -> object:
    try:
        return json.loads(content, object_pairs_hook=_object, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotJsonError("the input is empty") from None
        cause = error.msg.removesuffix(" at")
        raise NotJsonError(f"{cause} at line {error.lineno}, column {error.colno}") from None
    except UnicodeDecodeError:
        raise NotJsonError("the text is neither UTF-8 nor UTF-16") from None
    except RecursionError:
        raise NotJsonError("it is nested too deeply") from None
    except ValueError:
        raise NotJsonError("a number has too many digits") from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Readers disagree on which of two equal keys counts, so neither does.
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise NotJsonError(f"the key {quoted(key)} appears twice")
        fields[key] = value
    return fields


def _refuse_constant(name: str) -> NoReturn:
    raise NotJsonError(f"{name} is not a JSON value")
