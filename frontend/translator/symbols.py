"""What a module's names stand for, and what an annotation means."""

import ast
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Final

from .types import BOOL, BYTES, INT, NONE, OBJECT, STR, Type, UnsupportedError, join

_PLAIN: Final = {"int": INT, "bool": BOOL, "str": STR, "bytes": BYTES, "object": OBJECT}
_GENERIC: Final = {"list": "list", "dict": "dict", "Sequence": "seq", "Iterable": "seq"}


@dataclass(eq=False)
class Module:
    name: str
    path: Path
    names: dict[str, "Symbol | Module"] = field(default_factory=dict)
    used: dict[str, "Symbol | Module"] = field(default_factory=dict)
    """Of the names that it imports, those that its JavaScript needs."""

    def lookup(self, node: ast.expr) -> "Symbol | Module | None":
        match node:
            case ast.Name(name):
                return self.names.get(name)
            case ast.Attribute(owner, name) if isinstance(inner := self.lookup(owner), Module):
                return inner.names.get(name)
        return None

    def type_of(self, node: ast.expr | None) -> Type:
        match node:
            case ast.Constant(None):
                return NONE
            case ast.Name(name) if name in _PLAIN:
                return _PLAIN[name]
            case ast.BinOp(left, ast.BitOr(), right):
                return join(self.type_of(left), self.type_of(right))
            case ast.Subscript(ast.Name(name), inner):
                return self._generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
            case ast.expr() if isinstance(found := self.lookup(node), Symbol):
                is_class = isinstance(found.node, ast.ClassDef)
                return Type("instance", symbol=found) if is_class else found.type
        raise UnsupportedError(f"the type {ast.unparse(node)}" if node else "a missing annotation")

    def _generic(self, name: str, args: list[ast.expr]) -> Type:
        match name, args:
            case "Final", [inner]:
                return self.type_of(inner)
            case "Literal", [ast.Constant(str()), *_]:
                return STR
            case "Callable", [ast.List(given), result]:
                return Type("callable", tuple(map(self.type_of, [*given, result])))
            case "tuple", [inner, ast.Constant()] if ast.unparse(args[1]) == "...":
                return Type("tuple", (self.type_of(inner),))
        if name not in (*_GENERIC, "tuple"):
            raise UnsupportedError(f"the type {name}")
        found = Type(_GENERIC.get(name, "fixed"), tuple(map(self.type_of, args)))
        return dict_of(*found.args) if found.kind == "dict" else found


def dict_of(key: Type, value: Type) -> Type:
    if key.kind not in ("str", "int", "never") or key.is_optional:
        raise UnsupportedError(f"a {key.kind} as a key: only a str or an int may be")
    return Type("dict", (key, value))


@dataclass(eq=False)
class Symbol:
    """A function, a method, a class, a constant or a type's alias."""

    module: Module
    name: str
    node: ast.stmt
    type: Type
    parameters: list[tuple[str, Type, ast.expr | None]] = field(default_factory=list)
    """Each with its default. A class has its constructor's."""
    members: dict[str, "Symbol | Type"] = field(default_factory=dict)
    """A class's methods and fields."""
    base: "Symbol | None" = None

    def lineage(self) -> list["Symbol"]:
        return [self, *(self.base.lineage() if self.base else [])]

    def member(self, name: str) -> "Symbol | Type | None":
        return next((each.members[name] for each in self.lineage() if name in each.members), None)


def function_symbol(module: Module, node: ast.FunctionDef, *, is_method: bool = False) -> Symbol:
    args = node.args
    if args.vararg or args.kwarg or node.decorator_list:
        raise UnsupportedError("a decorator, *args or **kwargs")
    given = [*args.posonlyargs, *args.args][is_method:]
    defaults = [*[None] * (len(given) - len(args.defaults)), *args.defaults, *args.kw_defaults]
    parameters = [
        (each.arg, module.type_of(each.annotation), default)
        for each, default in zip([*given, *args.kwonlyargs], defaults, strict=True)
    ]
    types = (*(each for _, each, _ in parameters), module.type_of(node.returns))
    return Symbol(module, node.name, node, replace(OBJECT, kind="callable", args=types), parameters)
