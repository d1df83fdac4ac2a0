"""Every expression but calls."""

import ast
import json
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from . import types as t
from .symbols import Module, Symbol, dict_of
from .types import ARRAYS, BOOL, INT, NUMBERS, STR, Code, Type, UnsupportedError, item_of, join

_RESERVED: Final = frozenset(
    """arguments case catch const debugger default delete do enum eval export extends false function
    implements instanceof interface let new null package private protected public static switch this
    throw true typeof undefined var void Boolean Error Math Object Set String py""".split()  # noqa: SIM905
)
_ARITHMETIC: Final[dict[type, str]] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
_BITS: Final[dict[type, str]] = {ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
_ORDER: Final[dict[type, str]] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}


def js_name(name: str) -> str:
    return "this" if name == "self" else f"{name}$" if name in _RESERVED else name


def has_call(node: ast.AST) -> bool:
    """Only a call can change anything, so only its place in the order of evaluation matters."""
    return any(isinstance(each, ast.Call) for each in ast.walk(node))


def truth(code: Code) -> str:
    dot = "?." if code.type.is_optional else "."
    if code.type.kind == "dict":
        return f"Object.keys({code.js} ?? {{}}).length"
    if code.type.kind in ("set", "object"):
        raise UnsupportedError(f"the truth of a {code.type.kind}")
    return f"{code.js}{dot}length" if code.type.kind in ARRAYS else code.js


class Expressions:
    def __init__(self, module: Module, *, is_checked: bool) -> None:
        self.module, self.is_checked = module, is_checked
        self.scope: ChainMap[str, Type] = ChainMap()

    def call(self, node: ast.Call) -> Code:
        raise NotImplementedError

    @contextmanager
    def at(self, node: ast.expr | ast.stmt) -> Iterator[None]:
        try:
            yield
        except UnsupportedError as error:
            error.place = error.place or f"{self.module.path}:{node.lineno}"
            raise

    def checked(self, check: str, js: str) -> str:
        return f"py.{check}({js})" if self.is_checked else js

    def value(self, node: ast.expr) -> Code:
        with self.at(node):
            return self._value(node)

    def _value(self, node: ast.expr) -> Code:
        match node:
            case ast.Constant(constant):
                return _constant(constant)
            case ast.Name(name) if name in self.scope:
                return Code(self.checked("bound", js_name(name)), self.scope[name])
            case ast.Name() | ast.Attribute() if (symbol := self.symbol(node)) is not None:
                js = self.reference(node)
                if isinstance(symbol.node, ast.FunctionDef):
                    # A minifier changes a function's own name.
                    js = f'py.named({js}, "{symbol.name}")'
                return Code(js, symbol.type)
            case ast.Attribute(owner, name):
                return self._attribute(owner, name)
            case ast.JoinedStr(parts):
                return Code(f"`{''.join(map(self._part_of_text, parts))}`", STR)
            case ast.Tuple(items) | ast.List(items):
                return self._array(items, "tuple" if isinstance(node, ast.Tuple) else "list")
            case ast.Dict(keys, values) if all(keys):
                pairs = [
                    (self.value(k), self.value(v)) for k, v in zip(keys, values, strict=True) if k
                ]
                js = ", ".join(f"[{key.js}]: {value.js}" for key, value in pairs)
                found = dict_of(*(join(*(pair[n].type for pair in pairs)) for n in (0, 1)))
                return Code(f"({{{js}}})", found)
            case ast.ListComp(element, loops):
                return self.comprehension(element, loops)
            case ast.DictComp(key, element, loops):
                return self._loops(loops, lambda: self._entry(key, element), "{}")
            case ast.Subscript(owner, index):
                return self._subscript(self.value(owner), index)
            case ast.UnaryOp(ast.Not(), operand):
                return Code(f"!{self.test(operand)}", BOOL)
            case ast.UnaryOp(ast.USub(), operand):
                return Code(f"(0 - {self.number(operand)})", INT)
            case ast.UnaryOp(ast.Invert(), operand):
                return Code(f"~{self.checked('small', self.number(operand))}", INT)
            case ast.BinOp(left, operator, right):
                return self.binary(self.value(left), operator, self.value(right))
            case ast.BoolOp(operator, [first, *others]):
                rest = others[0] if len(others) == 1 else ast.BoolOp(operator, others)
                return _either(self.value(first), operator, self._value(rest))
            case ast.IfExp(test, body, otherwise):
                a, b = self.value(body), self.value(otherwise)
                return Code(f"({self.test(test)} ? {a.js} : {b.js})", join(a.type, b.type))
            case ast.Compare(left, operators, rights):
                if any(map(has_call, rights[:-1])):
                    raise UnsupportedError("a call in the middle of a chain of comparisons")
                links = map(self._compare, [left, *rights], operators, rights)
                return Code(f"({' && '.join(links)})", BOOL)
            case ast.Call():
                return self.call(node)
        raise UnsupportedError(f"{type(node).__name__}: {ast.unparse(node)}")

    def test(self, node: ast.expr) -> str:
        if isinstance(node, ast.BoolOp):
            operator = " && " if isinstance(node.op, ast.And) else " || "
            return f"({operator.join(map(self.test, node.values))})"
        with self.at(node):
            return truth(self.value(node))

    def number(self, node: ast.expr) -> str:
        code = self.value(node)
        return f"(+{code.js})" if code.type == BOOL else t.fitted(code, INT)

    def symbol(self, node: ast.expr) -> Symbol | None:
        """What a name of this module, or of one that it imports, stands for."""
        is_local = ast.unparse(node).partition(".")[0] in self.scope
        found = None if is_local else self.module.lookup(node)
        return found if isinstance(found, Symbol) else None

    def reference(self, node: ast.expr) -> str:
        first, dot, rest = ast.unparse(node).partition(".")
        self.module.used[first] = self.module.names[first]
        return js_name(first) + dot + (rest and js_name(rest))

    def iterable(self, node: ast.expr) -> Code:
        """As an array. A generator is run at once, so only what uses it up may be given one."""
        is_generator = isinstance(node, ast.GeneratorExp)
        code = self.comprehension(node.elt, node.generators) if is_generator else self.value(node)  # type: ignore[attr-defined]
        if code.type.kind == "dict" and code.type.args[0] == STR:
            return Code(f"Object.keys({self.checked('ordered', code.js)})", Type("list", (STR,)))
        js = f"[...{code.js}]" if code.type == STR else code.js
        return Code(js, Type("list", (item_of(code.type),)))

    def pattern(self, target: ast.expr, given: Type, bind: Callable[[str, Type], None]) -> str:
        """An object's pattern, since an array's is slow until it is optimised."""
        match target:
            case ast.Name(name):
                bind(name, given)
                return js_name(name)
            case ast.Tuple(items) if given.kind == "fixed" and len(given.args) == len(items):
                parts = enumerate(zip(items, given.args, strict=True))
                kept = [(n, *part) for n, part in parts if ast.unparse(part[0]) != "_"]
                return f"{{{', '.join(f'{n}: {self.pattern(a, b, bind)}' for n, a, b in kept)}}}"
        raise UnsupportedError(f"unpacking a {given.kind} into {ast.unparse(target)}")

    def arrow(self, target: ast.expr, given: Type, body: Callable[[], Code]) -> Code:
        self.scope = self.scope.new_child()
        parameter, result = self.pattern(target, given, self.scope.__setitem__), body()
        self.scope = self.scope.parents
        return Code(f"({parameter}) => {result.js}", result.type)

    def comprehension(self, element: ast.expr, loops: list[ast.comprehension]) -> Code:
        [loop, *others] = loops
        is_filter = len(loop.ifs) == 1 and ast.unparse(element) == ast.unparse(loop.target)
        if others or (loop.ifs and not is_filter):
            return self._loops(loops, lambda: _pushed(self.value(element)), "[]")
        items = self.iterable(loop.iter)
        if is_filter:
            test = self.arrow(
                loop.target, items.type.args[0], lambda: Code(self.test(*loop.ifs), BOOL)
            )
            return Code(f"{items.js}.filter({test.js})", items.type)
        body = self.arrow(loop.target, items.type.args[0], lambda: self.value(element))
        return Code(f"{items.js}.map({body.js})", Type("list", (body.type,)))

    def _loops(self, loops: list[ast.comprehension], add: Callable[[], Code], empty: str) -> Code:
        first, heads = self.iterable(loops[0].iter), ""
        self.scope = self.scope.new_child()
        for loop in loops:
            items = self.iterable(loop.iter) if heads else Code("$first", first.type)
            target = self.pattern(loop.target, items.type.args[0], self.scope.__setitem__)
            heads += f"for (const {target} of {items.js}) "
            heads += "".join(f"if ({self.test(each)}) " for each in loop.ifs)
        js, found = add()
        self.scope = self.scope.parents
        return Code(
            f"(($all, $first) => {{ {heads}{js}; return $all; }})({empty}, {first.js})", found
        )

    def _entry(self, key: ast.expr, element: ast.expr) -> Code:
        name, value = self.value(key), self.value(element)
        js = f"$all[{self.checked('key', name.js)}] = {value.js}"
        return Code(js, dict_of(name.type, value.type))

    def _attribute(self, owner: ast.expr, name: str) -> Code:
        if name == "__name__" and (function := self.symbol(owner)):
            return _constant(function.name)
        js, found = self.value(owner)
        if found.kind == "module" or (found.kind, name) == ("callable", "__name__"):
            return Code(self.checked("bound", f"{js}.{name}"), STR if found.args else t.NEVER)
        member = found.symbol.member(name) if found.kind == "instance" else None
        if member is None or (isinstance(member, Symbol) and has_call(owner)):
            raise UnsupportedError(f"the attribute {name} of a {found.kind}")
        if isinstance(member, Symbol):
            return Code(f"{js}.{name}.bind({js})", member.type)
        return Code(f"{js}.{name}", member)

    def _part_of_text(self, part: ast.expr) -> str:
        match part:
            case ast.Constant(str(text)):
                return _constant(text).js[1:-1].replace("`", "\\`").replace("${", "\\${")
            case ast.FormattedValue(inner, -1, None) if (code := self.value(inner)).type in (
                STR,
                INT,
            ):
                return f"${{{self.checked('given', code.js)}}}"
        raise UnsupportedError("formatting anything but a plain str or int")

    def _array(self, items: list[ast.expr], kind: str) -> Code:
        codes = []
        for item in items:
            if isinstance(item, ast.Starred):
                spread = self.iterable(item.value)
                codes.append(Code(f"...{spread.js}", spread.type.args[0]))
            else:
                codes.append(self.value(item))
        js, types = f"[{', '.join(code.js for code in codes)}]", [code.type for code in codes]
        is_fixed = kind == "tuple" and not any(isinstance(each, ast.Starred) for each in items)
        return Code(js, Type("fixed", tuple(types)) if is_fixed else Type(kind, (join(*types),)))

    def _subscript(self, owner: Code, index: ast.expr) -> Code:
        js, whole = owner
        if isinstance(index, ast.Slice) and not index.step:
            ends = [self.number(index.lower) if index.lower else "0"]
            ends += [self.number(index.upper)] if index.upper else []
            part = Type("tuple", (item_of(whole),)) if whole.kind == "fixed" else whole
            return Code(f"{js}.slice({', '.join(ends)})", Type(part.kind, part.args))
        key, found = self.key(whole, index)
        if (
            isinstance(index, ast.UnaryOp)
            and isinstance(index.operand, ast.Constant)
            and whole.kind != "dict"
        ):
            return Code(self.checked("bound", f"{js}.at({key})"), found)
        return Code(f"py.item({js}, {key})" if self.is_checked else f"{js}[{key}]", found)

    def key(self, whole: Type, index: ast.expr) -> tuple[str, Type]:
        """An index or a key, and the type of what it leads to."""
        if whole.kind == "dict":
            return t.fitted(self.value(index), whole.args[0]), whole.args[1]
        key = self.number(index)
        is_known = whole.kind == "fixed" and key.isdigit() and int(key) < len(whole.args)
        return key, whole.args[int(key)] if is_known else item_of(whole)

    def binary(self, left: Code, operator: ast.operator, right: Code) -> Code:
        (a, first), (b, second), kind = left, right, type(operator)
        if first.kind in NUMBERS and second.kind in NUMBERS:
            return Code(self._arithmetic(left, kind, right), INT)
        if kind is ast.Add and first == second == STR:
            return Code(f"({a} + {b})", STR)
        if kind is ast.Add and first.kind in ARRAYS and second.kind in ARRAYS:
            both = Type("tuple" if first.kind == "fixed" else first.kind, (item_of(first),))
            return Code(f"[...{a}, ...{b}]", join(both, Type(both.kind, (item_of(second),))))
        if kind is ast.Mult and first.kind == "list" and second.kind in NUMBERS:
            return Code(f"py.repeat({a}, {b})", first)
        if kind is ast.BitOr and first.kind == second.kind == "dict":
            return Code(f"({{...{a}, ...{b}}})", dict_of(*join(first, second).args))
        raise UnsupportedError(f"{kind.__name__} between a {first.kind} and a {second.kind}")

    def _arithmetic(self, left: Code, kind: type, right: Code) -> str:
        a, b = left.js, right.js
        if kind in _ARITHMETIC:
            return self.checked("safe", f"({a} {_ARITHMETIC[kind]} {b})")
        if kind is ast.FloorDiv:
            return self.checked("safe", f"Math.floor({a} / {b})")
        if kind is ast.Mod:
            is_mask = b.isdigit() and int(b).bit_count() == 1 and int(b) < 2**31
            return f"({a} & {int(b) - 1})" if is_mask else self.checked("safe", f"py.mod({a}, {b})")
        if kind in _BITS and not left.type == right.type == BOOL:
            return f"({self.checked('small', a)} {_BITS[kind]} {self.checked('small', b)})"
        if kind is ast.LShift:
            return f"py.shifted({a}, {b})" if self.is_checked else f"({a} << {b})"
        if kind is ast.RShift:
            return f"({self.checked('small', a)} >> {self.checked('places', b)})"
        raise UnsupportedError(
            f"{kind.__name__} between a {left.type.kind} and a {right.type.kind}"
        )

    def _compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> str:
        a, b = self.value(left), self.value(right)
        kind, kinds = type(operator), {a.type.kind, b.type.kind}
        no = "!" * (kind in (ast.NotEq, ast.NotIn, ast.IsNot))
        if kind in (ast.In, ast.NotIn):
            if has_call(left) and has_call(right) and b.type.kind in ("str", "set", *ARRAYS):
                return f"{no}(($item) => {self._holds(b, Code('$item', a.type))})({a.js})"
            return no + self._holds(b, a)
        if kind in (ast.Is, ast.IsNot):
            if "none" not in kinds and kinds != {"instance"}:
                raise UnsupportedError("`is` on anything but None or instances")
            return f"{a.js} {no or '='}== {b.js}"
        t.require_comparable(a.type, b.type)
        if kind in _ORDER:
            if not (t.is_ordered(a.type) and t.is_ordered(b.type)):
                raise UnsupportedError(f"ordering a {a.type.kind} and a {b.type.kind}")
            is_array = a.type.kind in ARRAYS
            return (
                f"py.compare({a.js}, {b.js}) {_ORDER[kind]} 0"
                if is_array
                else f"{a.js} {_ORDER[kind]} {b.js}"
            )
        if kinds & {*ARRAYS}:
            return f"{no}py.equal({a.js}, {b.js})"
        return f"{a.js} {no or '='}{'=' if kinds == {*NUMBERS} else '=='} {b.js}"

    def _holds(self, whole: Code, item: Code) -> str:
        if whole.type.kind == "dict":
            return f"py.isKey({t.fitted(item, whole.type.args[0])}, {whole.js})"
        if whole.type.kind == "set":
            return f"{whole.js}.has({t.fitted(item, STR)})"
        held = item_of(whole.type)
        t.require_comparable(item.type, held)
        if item.type.kind in ARRAYS or {item.type, held} == {INT, BOOL}:
            return f"py.isAmong({item.js}, {whole.js})"
        return f"{whole.js}.includes({item.js})"


def _constant(value: object) -> Code:
    match value:
        case None | bool():
            return Code(json.dumps(value), t.NONE if value is None else BOOL)
        case int() if value < 2**53:
            return Code(str(value), INT)
        case str() if value.isascii():
            return Code(json.dumps(value), STR)
        case bytes():
            return Code(str(list(value)), t.BYTES)
    raise UnsupportedError(f"the constant {value!r}")


def _either(first: Code, operator: ast.boolop, second: Code) -> Code:
    both = join(first.type, second.type)
    if truth(first) == first.js:
        return Code(
            f"({first.js} {'&&' if isinstance(operator, ast.And) else '||'} {second.js})", both
        )
    if isinstance(operator, ast.And) or first.type.kind == "dict":
        raise UnsupportedError(f"the value of this `and` or `or` after a {first.type.kind}")
    return Code(f"(py.filled({first.js}) ?? {second.js})", both)


def _pushed(element: Code) -> Code:
    return Code(f"$all.push({element.js})", Type("list", (element.type,)))
