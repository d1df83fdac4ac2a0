"""Calls: to the program's own functions, and to the built-in ones that it may use."""

import ast
from typing import Final

from . import types as t
from .expressions import Expressions, truth
from .symbols import Symbol
from .types import BOOL, INT, NONE, STR, Code, Type, UnsupportedError, fitted, item_of, join

EXTERNAL: Final = {
    "hashlib.sha256": ("sha256", Type("callable", (t.BYTES, Type("hash")))),
    "importlib.import_module": ("importModule", Type("callable", (STR, Type("module")))),
    "coinche.quoting.quoted": ("quoted", Type("callable", (t.OBJECT, STR))),
}
"""What the runtime stands in for."""


class Calls(Expressions):
    def call(self, node: ast.Call) -> Code:
        function = node.func
        if symbol := self.symbol(function):
            if isinstance(symbol.node, ast.ClassDef):
                js = f"(new {self.reference(function)}({self.arguments(symbol, node)}))"
                return Code(js, Type("instance", symbol=symbol))
            if isinstance(symbol.node, ast.FunctionDef):
                js = f"{self.reference(function)}({self.arguments(symbol, node)})"
                return Code(js, symbol.type.args[-1])
        elif isinstance(function, ast.Name) and function.id not in self.scope:
            return self._builtin(function.id, node)
        elif isinstance(function, ast.Attribute):
            owner = self.value(function.value)
            if owner.type.kind != "instance":
                return self._method(owner, function.attr, node)
            if isinstance(method := owner.type.symbol.member(function.attr), Symbol):
                js = f"{owner.js}.{function.attr}({self.arguments(method, node)})"
                return Code(js, method.type.args[-1])
        js, found = self.value(function)
        found = found.symbol.member("__call__").type if found.kind == "instance" else found
        if found.kind != "callable" or node.keywords:
            raise UnsupportedError(f"calling a {found.kind}, or a callable with keywords")
        given = map(fitted, map(self.value, node.args), found.args)
        return Code(f"{js}({', '.join(given)})", found.args[-1])

    def arguments(self, callee: Symbol, node: ast.Call) -> str:
        names = [name for name, _, _ in callee.parameters]
        places = [*range(len(node.args)), *(names.index(each.arg or "") for each in node.keywords)]
        if places != sorted(places):
            raise UnsupportedError("keywords out of their declared order")
        given = ["undefined"] * (max(places, default=-1) + 1)
        for place, value in zip(
            places, [*node.args, *(k.value for k in node.keywords)], strict=True
        ):
            with self.at(value):
                given[place] = fitted(self.value(value), callee.parameters[place][1])
        return ", ".join(given)

    def _builtin(self, name: str, node: ast.Call) -> Code:
        options = {each.arg: each.value for each in node.keywords}
        match name, node.args, [*options]:
            case "len", [whole], []:
                code = self.value(whole)
                return Code(f"{code.js}.length", item_of(code.type) and INT)
            case "bool" | "int", [inner], []:
                return (
                    Code(f"!!{self.test(inner)}", BOOL)
                    if name == "bool"
                    else Code(self.number(inner), INT)
                )
            case "str", [inner], []:
                return self._value(ast.JoinedStr([ast.FormattedValue(inner, -1, None)]))
            case "abs", [inner], []:
                return Code(f"Math.abs({self.number(inner)})", INT)
            case "isinstance", [inner, ast.Name("str")], []:
                return Code(f'(typeof {self.value(inner).js} === "string")', BOOL)
            case "AssertionError", [message], []:
                return Code(f"new Error({self.value(message).js})", t.OBJECT)
            case "range", bounds, []:
                return Code(f"py.range({', '.join(map(self.number, bounds))})", Type("seq", (INT,)))
            case "any" | "all", [ast.GeneratorExp(element, loops)], []:
                return self._quantified("some" if name == "any" else "every", element, loops)
            case "zip", wholes, ["strict"] if ast.unparse(options["strict"]) == "True":
                codes = [self.iterable(each) for each in wholes]
                row = Type("fixed", tuple(code.type.args[0] for code in codes))
                return Code(f"py.zip({', '.join(code.js for code in codes)})", Type("seq", (row,)))
            case "min" | "max", [_, _, *_] as several, []:
                codes = [self.value(each) for each in several]
                if all(code.type == INT for code in codes):
                    return Code(f"Math.{name}({', '.join(code.js for code in codes)})", INT)
                return self._ordering(name, ast.List(several, lineno=node.lineno), options)
            case "min" | "max" | "sorted", [items], _ if {*options} <= {"key", "reverse"}:
                return self._ordering(name, items, options)
            case _, [items], []:
                return self._gathering(name, items)
        raise UnsupportedError(f"this call of {name}")

    def _gathering(self, name: str, node: ast.expr) -> Code:
        items = self.iterable(node)
        [item] = items.type.args
        fresh = (
            items.js if isinstance(node, ast.ListComp | ast.GeneratorExp) else f"{items.js}.slice()"
        )
        match name, item.kind:
            case "list" | "tuple", _:
                return Code(fresh, Type(name, (item,)))
            case "bytes", "int":
                return Code(self.checked("bytes", fresh), t.BYTES)
            case "sum", "int" | "bool" | "never":
                return Code(self.checked("safe", f"py.sum({items.js})"), INT)
            case "frozenset", "str":
                return Code(f"new Set({items.js})", Type("set", (STR,)))
            case "enumerate", _:
                return Code(f"py.enumerate({items.js})", Type("seq", (Type("fixed", (INT, item)),)))
        raise UnsupportedError(f"this call of {name}")

    def _quantified(self, method: str, element: ast.expr, loops: list[ast.comprehension]) -> Code:
        if not loops:
            return Code(self.test(element), BOOL)

        def body() -> Code:
            guard = "!{} || " if method == "every" else "{} && "
            guards = "".join(guard.format(self.test(each)) for each in loops[0].ifs)
            return Code(guards + self._quantified(method, element, loops[1:]).js, BOOL)

        items = self.iterable(loops[0].iter)
        test = self.arrow(loops[0].target, items.type.args[0], body)
        return Code(f"{items.js}.{method}({test.js})", BOOL)

    def _ordering(self, name: str, node: ast.expr, options: dict[str | None, ast.expr]) -> Code:
        items = self.iterable(node)
        [item] = items.type.args
        match options.get("key"):
            case None:
                key = Code("null", item)
            case ast.Lambda(ast.arguments(args=[parameter]), body):
                key = self.arrow(ast.Name(parameter.arg), item, lambda: self.value(body))
            case _:
                raise UnsupportedError("a key that is no lambda")
        if not t.is_ordered(key.type):
            raise UnsupportedError(f"ordering by a {key.type.kind}")
        reverse = f", {truth(self.value(options['reverse']))}" if "reverse" in options else ""
        return Code(
            f"py.{name}({items.js}, {key.js}{reverse})", items.type if name == "sorted" else item
        )

    def _method(self, owner: Code, name: str, node: ast.Call) -> Code:
        js, whole = owner
        kind = "array" if whole.kind in t.ARRAYS else whole.kind
        match kind, name, node.args if not node.keywords else None:
            case "array", "append", [item] if whole.kind == "list":
                return Code(f"{js}.push({fitted(self.value(item), whole.args[0])})", NONE)
            case "array", "pop", []:
                return Code(self.checked("bound", f"{js}.pop()"), item_of(whole))
            case "array" | "str", "index", [item] if item_of(whole).kind in ("int", "str"):
                found = f"{js}.indexOf({fitted(self.value(item), item_of(whole))})"
                return Code(self.checked("found", found), INT)
            case "array", "count", [item] if item_of(whole).kind in ("int", "str"):
                return Code(f"py.count({js}, {fitted(self.value(item), item_of(whole))})", INT)
            case "str", "join", [items]:
                parts = fitted(self.iterable(items), Type("list", (STR,)))
                return Code(f"py.join({js}, {parts})", STR)
            case "str", "split", [ast.Constant(str(separator)) as given] if separator:
                return Code(f"{js}.split({self.value(given).js})", Type("list", (STR,)))
            case "str", "encode", []:
                return Code(f"py.encode({js})", t.BYTES)
            case "hash", "digest", []:
                return Code(js, t.BYTES)
            case "dict", "copy", []:
                return Code(f"({{...{js}}})", whole)
            case "dict", "get", [key, *rest]:
                default = self.value(rest[0]) if rest else Code("null", NONE)
                found = f"py.get({js}, {self.key(whole, key)[0]}, {default.js})"
                return Code(found, join(whole.args[1], default.type))
            case "dict", "items", [] if whole.args[0] == STR:
                pairs = Type("seq", (Type("fixed", whole.args),))
                return Code(f"Object.entries({self.checked('ordered', js)})", pairs)
        raise UnsupportedError(f"this call of {whole.kind}.{name}")
