"""Every small change to a bot's branches and numbers. A mutant lives in memory, never on disk."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, Final, TypeAlias

from coinche import bots

BOTS: Final = Path(bots.__file__).parent
FILES: Final = sorted(BOTS.glob("*/*.py"))
"""All but the registry, which holds no choice."""

_OTHER_COMPARISONS: Final[dict[type[ast.cmpop], list[type[ast.cmpop]]]] = {
    ast.Lt: [ast.LtE],
    ast.LtE: [ast.Lt, ast.Eq],
    ast.Gt: [ast.GtE],
    ast.GtE: [ast.Gt, ast.Eq],
}
Change: TypeAlias = tuple[ast.expr, ast.expr]
"""An expression, and what takes its place."""

_OTHER_FUNCTION: Final = {"min": "max", "max": "min", "any": "all", "all": "any"}


@dataclass(frozen=True, kw_only=True, eq=False)
class Function:
    name: str
    tree: ast.FunctionDef
    live: FunctionType

    def compiled(self, edit: Callable[[ast.expr, ast.expr], ast.expr]) -> CodeType:
        """`edit` is given each expression and its copy, and returns what to put there."""

        def copy(node: Any) -> Any:
            if isinstance(node, list):
                return [copy(each) for each in node]
            if not isinstance(node, ast.AST):
                return node
            made: Any = type(node)(**{name: copy(value) for name, value in ast.iter_fields(node)})
            return edit(node, made) if isinstance(node, ast.expr) else made

        # Inside a class, so that a method that calls `super()` finds its cell.
        module: Any = ast.parse("class Holder: pass")
        module.body[0].body = [copy(self.tree)]
        code = compile(ast.fix_missing_locations(module), "<mutant>", "exec")
        for name in ("Holder", self.tree.name):
            [code] = [c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name]
        return code


@dataclass(frozen=True, kw_only=True, eq=False)
class Mutant:
    name: str
    """A constant's change has one mutant for each of its uses, all of one name."""
    function: Function
    original: ast.expr
    changed: ast.expr

    def compiled(self) -> CodeType:
        return self.function.compiled(
            lambda node, copy: self.changed if node is self.original else copy
        )


@contextmanager
def running(codes: dict[Function, CodeType]) -> Iterator[None]:
    """Swaps code inside the functions, so that every reference to them sees the change."""
    released = {function: function.live.__code__ for function in codes}
    try:
        for function, code in codes.items():
            function.live.__code__ = code
        yield
    finally:
        for function, code in released.items():
            function.live.__code__ = code


def branch_mutants() -> list[Mutant]:
    return _mutants(_changes)


def number_mutants() -> list[Mutant]:
    """Each number that a function or a constant holds, made one more and one less."""
    constants = {(path, name) for path in FILES for name in _constants(path)}
    mutants = _mutants(_changed_literals)
    for path in FILES:
        for function in _functions(path):
            for node in _nodes(function.tree):
                if not isinstance(node, ast.Name) or node.id not in function.live.__globals__:
                    continue
                homes = [home for home, name in sorted(constants) if name == node.id]
                home = path if path in homes else next(iter(homes), None)
                value = function.live.__globals__[node.id]
                for place, changed in _neighbours(value) if home else ():
                    name = f"{_module_name(home or path)}.{node.id}{place}"
                    tree = ast.parse(repr(changed), mode="eval").body
                    mutants.append(
                        Mutant(name=name, function=function, original=node, changed=tree)
                    )
    return mutants


def _mutants(changes: Callable[[ast.FunctionDef], Iterable[Change]]) -> list[Mutant]:
    mutants: list[Mutant] = []
    seen: Counter[str] = Counter()
    for function in (function for path in FILES for function in _functions(path)):
        for original, changed in changes(function.tree):
            name = f"{function.name}: {ast.unparse(original)} -> {ast.unparse(changed)}"
            seen[name] += 1
            name += f" (#{seen[name]})" if seen[name] > 1 else ""
            mutants.append(Mutant(name=name, function=function, original=original, changed=changed))
    return mutants


def _module_name(path: Path) -> str:
    return ".".join(path.relative_to(BOTS).with_suffix("").parts).removesuffix(".__init__")


@cache
def _functions(path: Path) -> list[Function]:
    name, found = _module_name(path), []
    module = import_module(f"coinche.bots.{name}")
    for top in ast.parse(path.read_text("utf-8")).body:
        prefix, nodes = (f"{top.name}.", top.body) if isinstance(top, ast.ClassDef) else ("", [top])
        for node in nodes:
            if isinstance(node, ast.FunctionDef):
                live = attrgetter(prefix + node.name)(module)
                found.append(Function(name=f"{name}.{prefix}{node.name}", tree=node, live=live))
    return found


def _constants(path: Path) -> Iterator[str]:
    """Those that are written out, and not tables that are computed."""
    for top in ast.parse(path.read_text("utf-8")).body:
        match top:
            case ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                if not any(isinstance(node, ast.Call | ast.List) for node in ast.walk(value)):
                    yield name


def _neighbours(value: Any) -> Iterator[tuple[str, Any]]:
    """The value with one of its numbers moved by one, and where."""
    if type(value) is int:
        yield from ((f" -> {other}", other) for other in (value - 1, value + 1))
    elif isinstance(value, tuple | dict):
        items = value if isinstance(value, dict) else dict(enumerate(value))
        for key, item in items.items():
            for place, other in _neighbours(item):
                changed = items | {key: other}
                yield f"[{key!r}]{place}", changed if items is value else tuple(changed.values())


def _nodes(tree: ast.FunctionDef) -> Iterator[ast.AST]:
    return (node for statement in tree.body for node in ast.walk(statement))


def _changed_literals(tree: ast.FunctionDef) -> Iterator[Change]:
    for node in _nodes(tree):
        if isinstance(node, ast.Constant):
            yield from ((node, ast.Constant(other)) for _, other in _neighbours(node.value))


def _changes(tree: ast.FunctionDef) -> Iterator[Change]:
    for condition in dict.fromkeys(c for node in ast.walk(tree) for c in _conditions(node)):
        yield condition, ast.Constant(True)
        yield condition, ast.Constant(False)
        yield condition, ast.UnaryOp(ast.Not(), condition)
    for node in ast.walk(tree):
        match node:
            case ast.BoolOp(op, values):
                yield node, ast.BoolOp(ast.Or() if isinstance(op, ast.And) else ast.And(), values)
            case ast.Compare(left, ops, rights):
                for place, comparison in enumerate(ops):
                    for other in _OTHER_COMPARISONS.get(type(comparison), []):
                        changed = [*ops[:place], other(), *ops[place + 1 :]]
                        yield node, ast.Compare(left, changed, rights)
                    if len(ops) > 1:  # A chain is an `and`: keep one link alone.
                        yield (
                            node,
                            ast.Compare([left, *rights][place], [comparison], [rights[place]]),
                        )
            case ast.For(iter=items):  # One turn more, to tell whether the loop reaches its end.
                more = [ast.Starred(items, ast.Load()), ast.Constant(None)]
                yield items, ast.List(more, ast.Load())
            case ast.Call(ast.Name(name), args, keywords) if name in _OTHER_FUNCTION:
                yield node, ast.Call(ast.Name(_OTHER_FUNCTION[name], ast.Load()), args, keywords)


def _conditions(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.If(test) | ast.IfExp(test):
            return [test]
        case ast.comprehension(ifs=conditions) | ast.BoolOp(values=conditions):
            return conditions
        case ast.Compare():
            return [node]
    return []
