"""The types that the translator tells apart."""

from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, Final, NamedTuple


class UnsupportedError(Exception):
    """Names a construct. The innermost node being translated adds its place."""

    place = ""


@dataclass(frozen=True)
class Type:
    kind: str
    """`tuple` has any length, `fixed` an argument for each item, and `seq` may also be a list."""
    args: tuple["Type", ...] = ()
    """A callable's last is its result."""
    symbol: Any = None
    """An instance's class."""
    is_optional: bool = field(default=False, compare=False)


class Code(NamedTuple):
    js: str
    type: Type


INT, BOOL, STR, NONE, OBJECT = map(Type, ("int", "bool", "str", "none", "object"))
NEVER: Final = Type("never")
"""What an empty list holds, and what an annotation must say of a module loaded by name."""
BYTES: Final = Type("bytes", (INT,))
NUMBERS: Final = ("int", "bool")
ARRAYS: Final = ("list", "tuple", "fixed", "seq", "bytes")


def item_of(whole: Type) -> Type:
    if whole.kind == "str":
        return STR
    if whole.kind not in ARRAYS:
        raise UnsupportedError(f"going through a {whole.kind}, which has no order here")
    return join(*whole.args)


def join(*types: Type) -> Type:
    """The narrowest type that holds them all."""
    found = reduce(_join, types, NEVER)
    is_optional = any(each.is_optional or each == NONE for each in types)
    return replace(found, is_optional=is_optional and found != NONE)


def _join(a: Type, b: Type) -> Type:
    if b == NEVER or a == NEVER or NONE in (a, b):
        return b if a in (NEVER, NONE) and b != NEVER else a
    if a.kind == b.kind == "instance":
        shared = [each for each in a.symbol.lineage() if each in b.symbol.lineage()]
        return Type("instance", symbol=shared[0]) if shared else OBJECT
    if a.kind == b.kind and len(a.args) == len(b.args):
        pairs = [join(*pair) for pair in zip(a.args, b.args, strict=True)]
        # Functions may take different things: mypy checks what each is given.
        return Type(a.kind, (*a.args[:-1], pairs[-1]) if a.kind == "callable" else tuple(pairs))
    if a.kind in ARRAYS and b.kind in ARRAYS:
        kind = "tuple" if {a.kind, b.kind} <= {"tuple", "fixed"} else "seq"
        return Type(kind, (join(item_of(a), item_of(b)),))
    return OBJECT


def fitted(value: Code, slot: Type) -> str:
    """JavaScript's `true` is no 1, so a value must be what its slot says."""
    is_narrowed = value.type == OBJECT and slot == STR
    is_called = value.type.kind == "instance" and slot.kind == "callable"
    if not (is_narrowed or is_called) and join(slot, value.type) != slot:
        raise UnsupportedError(f"a {value.type.kind} where a {slot.kind} goes: convert or annotate")
    return value.js


def is_ordered(each: Type) -> bool:
    if each.kind in ("tuple", "fixed", "list"):
        return all(map(is_ordered, each.args))
    return each.kind in (*NUMBERS, "str", "never")


def require_comparable(a: Type, b: Type) -> None:
    """Tuples and lists are both arrays, so `(1,) == [1]` could not be told from a match."""
    if a.kind in ARRAYS and b.kind in ARRAYS:
        if {a.kind, b.kind} - {"tuple", "fixed"} and (a.kind != b.kind or a.kind == "seq"):
            raise UnsupportedError(f"comparing a {a.kind} with a {b.kind}")
        both_fixed = a.kind == b.kind == "fixed"
        for pair in zip(a.args, b.args, strict=False) if both_fixed else [map(item_of, (a, b))]:
            require_comparable(*pair)
    elif odd := {a.kind, b.kind} & {"object", "dict", "set", "instance"}:
        raise UnsupportedError(f"comparing a {min(odd)} by value")
