"""The statements of one function."""

import ast
from collections.abc import Callable
from textwrap import indent

from . import types as t
from .calls import Calls
from .expressions import has_call, js_name
from .symbols import Symbol
from .types import Code, Type, UnsupportedError, fitted


def braces(lines: list[str]) -> str:
    return "{\n" + indent("\n".join(filter(None, lines)), "  ") + "\n}"


class Statements(Calls):
    def parameters(self, symbol: Symbol) -> str:
        parameters = []
        for name, declared, default in symbol.parameters:
            if default and not isinstance(default, ast.Constant | ast.Name):
                raise UnsupportedError("a default that is neither a literal nor a name")
            value = f" = {fitted(self.value(default), declared)}" if default else ""
            parameters.append(js_name(name) + value)
        return ", ".join(parameters)

    def function(self, symbol: Symbol, owner: Symbol | None = None, start: str = "") -> str:
        """Its parameters and its body. Python's variables belong to the whole function."""
        assert isinstance(symbol.node, ast.FunctionDef)
        self._symbol, self._owner = symbol, owner
        parameters = self.parameters(symbol)
        given = {name: declared for name, declared, _ in symbol.parameters}
        self.scope.update(given | ({"self": Type("instance", symbol=owner)} if owner else {}))
        body = [self.statement(each) for each in symbol.node.body]
        own = ", ".join(js_name(name) for name in self.scope if name not in (*given, "self"))
        end = (
            "return null;"
            if symbol.type.args[-1].is_optional and not isinstance(symbol.node.body[-1], ast.Return)
            else ""
        )
        return f"({parameters}) {braces([own and f'let {own};', start, *body, end])}"

    def block(self, body: list[ast.stmt]) -> str:
        return braces([self.statement(each) for each in body])

    def statement(self, node: ast.stmt) -> str:
        with self.at(node):
            return self._statement(node)

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()) | ast.Pass():
                return ""
            case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("super")), "__init__")) as call):
                base = self._owner and self._owner.base
                given = self.arguments(base, call) if base else self.value(call.args[0]).js
                return f"super({given});"
            case ast.Expr(value):
                return f"{self.value(value).js};"
            case ast.Return(value):
                code = self.value(value) if value else Code("null", t.NONE)
                return f"return {fitted(code, self._symbol.type.args[-1])};"
            case ast.AnnAssign(target, annotation, ast.expr() as value):
                declared = self.module.type_of(annotation)
                return self._assign(
                    target, Code(fitted(self.value(value), declared), declared), value
                )
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if _are_apart(targets, values):
                return "\n".join(map(self._assign_node, targets, values))
            case ast.Assign([target], value):
                return self._assign_node(target, value)
            case ast.Assign(targets, value):
                return self._through_a_name(
                    self.value(value), lambda code: [self._assign(each, code) for each in targets]
                )
            case ast.AugAssign(target, operator, value) if not has_call(target):
                return self._update(target, operator, value)
            case ast.If(test, body, otherwise):
                js = f"if ({self.test(test)}) {self.block(body)}"
                return f"{js} else {self.block(otherwise)}" if otherwise else js
            case ast.While(test, body, []):
                return f"while ({self.test(test)}) {self.block(body)}"
            case ast.For(target, items, body, []) if not isinstance(items, ast.GeneratorExp):
                code = self.iterable(items)
                head = f"{self.pattern(target, code.type.args[0], self._bind)} of {code.js}"
                return f"for ({head}) {self.block(body)}"
            case ast.Break() | ast.Continue():
                return f"{type(node).__name__.lower()};"
            case ast.Assert(test, None):
                return f"py.asserted({self.test(test)});" if self.is_checked else ""
            case ast.Raise(error, None):
                return f"throw {self.value(error).js if error else '$error'};"
            case ast.Try(
                body, [ast.ExceptHandler(ast.expr() as kind, str(name), handling)], [], []
            ) if self.symbol(kind):
                attempt = self.block(body)
                self._bind(name, self.module.type_of(kind))
                guard = f"if (!($error instanceof {self.reference(kind)})) throw $error;"
                lines = [guard, f"{js_name(name)} = $error;", *map(self.statement, handling)]
                return f"try {attempt} catch ($error) {braces(lines)}"
        raise UnsupportedError(f"{type(node).__name__}: {ast.unparse(node).splitlines()[0]}")

    def _bind(self, name: str, given: Type) -> None:
        """As for mypy, a variable has the type of its first value."""
        if name != "_":
            fitted(Code("", given), self.scope.setdefault(name, given))
        self.scope.setdefault(name, given)

    def _assign_node(self, target: ast.expr, value: ast.expr) -> str:
        return self._assign(target, self.value(value), value)

    def _assign(self, target: ast.expr, code: Code, value: ast.expr | None = None) -> str:
        match target:
            case ast.Name(name):
                self._bind(name, code.type)
                return f"{js_name(name)} = {code.js};"
            case ast.Tuple(targets):
                js, whole = code
                parts = whole.args if whole.kind == "fixed" else [t.item_of(whole)] * len(targets)
                sized = Code(
                    self.checked("sized", f"{js}, {len(targets)}") if self.is_checked else js, whole
                )
                return self._through_a_name(
                    sized,
                    lambda held: [
                        self._assign(each, Code(f"{held.js}[{place}]", parts[place]))
                        for place, each in enumerate(targets)
                        if ast.unparse(each) != "_"
                    ],
                )
            case ast.Attribute(ast.Name("self"), name) if self._owner:
                if self._symbol.name == "__init__" and self._owner.member(name) is None:
                    self._owner.members[name] = code.type
                return f"this.{name} = {fitted(code, self.value(target).type)};"
            case ast.Subscript() if value and has_call(value):
                # Python works out the value before its place.
                return self._through_a_name(code, lambda held: [self._assign(target, held)])
            case ast.Subscript(owner, index) if not has_call(owner):
                js, whole = self.value(owner)
                key, declared = self.key(whole, index)
                key = f"py.place({js}, {key})" if self.is_checked else key
                return f"{js}[{key}] = {fitted(code, declared)};"
        raise UnsupportedError(f"assigning to {ast.unparse(target)}")

    def _through_a_name(self, code: Code, use: Callable[[Code], list[str]]) -> str:
        self._depth = depth = getattr(self, "_depth", 0) + 1
        return braces([f"const ${depth} = {code.js};", *use(Code(f"${depth}", code.type))])

    def _update(self, target: ast.expr, operator: ast.operator, value: ast.expr) -> str:
        held = self.value(target)
        if held.type.kind == "list" and isinstance(operator, ast.Add):
            return f"{held.js}.push(...{fitted(self.iterable(value), held.type)});"
        if held.type.kind not in ("int", "str", "tuple"):
            raise UnsupportedError(f"updating a {held.type.kind} in place")
        return self._assign(target, self.binary(held, operator, self.value(value)))


def _are_apart(targets: list[ast.expr], values: list[ast.expr]) -> bool:
    """Whether they can be assigned in turn: no value reads an earlier target."""
    return len(targets) == len(values) and all(
        isinstance(target, ast.Name)
        and target.id
        not in {
            getattr(each, "id", "") for value in values[place + 1 :] for each in ast.walk(value)
        }
        for place, target in enumerate(targets)
    )
