"""Translates modules, each after those that it imports."""

import ast
import json
import os
from dataclasses import replace
from importlib.util import resolve_name
from pathlib import Path
from typing import Final

from .calls import EXTERNAL
from .expressions import js_name
from .statements import Statements, braces
from .symbols import Module, Symbol, function_symbol
from .types import OBJECT, Code, UnsupportedError, fitted

_RUNTIME: Final = Path(__file__).with_name("runtime.js")
_FOR_TYPES: Final = ("typing", "collections.abc", "dataclasses")
_VALUE: Final = "dataclass(frozen=True, kw_only=True, slots=True)"


class Program:
    def __init__(self, roots: list[Path], out: Path, *, is_checked: bool) -> None:
        self._roots, self._out, self._is_checked = roots, out, is_checked
        self._modules: dict[str, Module] = {}
        self._named: set[str] = set()
        self.files: dict[Path, str] = {}

    def translate(self, entries: list[str]) -> None:
        """`lazy.js` loads, for `import_module`, each module whose name stands in a string."""
        while waiting := sorted({*entries, *self._named} - self._modules.keys()):
            self._module(waiting[0])
        lazy = self._out / "lazy.js"
        lines = [
            f'"{name}": () => import({_link(lazy, self._js(name))}),'
            for name in sorted(self._named)
        ]
        self.files[lazy] = f"export default {braces(lines)};\n"

    def _source(self, name: str) -> Path | None:
        stems = [root.joinpath(*name.split(".")) for root in self._roots]
        paths = [path for stem in stems for path in (stem / "__init__.py", Path(f"{stem}.py"))]
        return next(filter(Path.is_file, paths), None)

    def _js(self, name: str) -> Path:
        return self._out / f"{name.replace('.', '/')}.js"

    def _module(self, name: str) -> Module:
        if name not in self._modules:
            path = self._source(name)
            if path is None:
                raise UnsupportedError(f"the module {name}")
            self._modules[name] = module = Module(name, path)
            self._write(module, ast.parse(path.read_bytes(), path))
        return self._modules[name]

    def _write(self, module: Module, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Constant(str(text)) if (
                    "." in text and text.replace(".", "").isidentifier()
                ):
                    self._named |= {text} if self._source(text) else set()
        parts: dict[ast.stmt, str] = dict.fromkeys(tree.body, "")
        # Functions come last, since they may use what is defined below them.
        for stage in (self._declare, self._define):
            for node in sorted(
                tree.body,
                key=lambda each: stage == self._define and isinstance(each, ast.FunctionDef),
            ):
                with self._writer(module).at(node):
                    parts[node] += stage(module, node)
        file = self._js(module.name)
        imports = [f"import * as py from {_link(file, _RUNTIME)};"]
        for name, used in module.used.items():
            if isinstance(used, Module):
                imports.append(
                    f"import * as {js_name(name)} from {_link(file, self._js(used.name))};"
                )
            elif isinstance(used.node, ast.ImportFrom):
                imports.append(
                    f"import {{ {used.name} as {js_name(name)} }} from {_link(file, _RUNTIME)};"
                )
            elif used.module is not module:
                alias = js_name(used.name) + f" as {js_name(name)}" * (name != used.name)
                imports.append(
                    f"import {{ {alias} }} from {_link(file, self._js(used.module.name))};"
                )
        self.files[file] = "\n\n".join(["\n".join(imports), *filter(None, parts.values())]) + "\n"

    def _writer(self, module: Module) -> Statements:
        return Statements(module, is_checked=self._is_checked)

    def _declare(self, module: Module, node: ast.stmt) -> str:
        match node:
            case ast.Expr(ast.Constant()):
                pass
            case ast.ImportFrom():
                self._import(module, node)
            case ast.FunctionDef(name):
                module.names[name] = function_symbol(module, node)
            case ast.ClassDef():
                _declare_class(module, node)
            case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), value):
                module.names[name] = Symbol(module, name, node, module.type_of(value))
            case ast.AnnAssign(ast.Name(name), annotation, ast.expr() as value) if (
                "Final" in ast.unparse(annotation)
            ):
                js, found = self._writer(module).value(value)
                declared = found if isinstance(annotation, ast.Name) else module.type_of(annotation)
                module.names[name] = Symbol(module, name, node, declared)
                fitted(Code(js, found), declared)
                # So that a bundler may drop a table that nothing reads.
                js = js if isinstance(value, ast.Constant) else f"/* @__PURE__ */ (() => {js})()"
                return f"export const {js_name(name)} = {js};"
            case _:
                raise UnsupportedError(
                    f"at the top of a module: {ast.unparse(node).splitlines()[0]}"
                )
        return ""

    def _import(self, module: Module, node: ast.ImportFrom) -> None:
        package = (
            module.name if module.path.name == "__init__.py" else module.name.rpartition(".")[0]
        )
        origin = resolve_name("." * node.level + (node.module or ""), package)
        for alias in node.names if origin not in _FOR_TYPES else ():
            whole, local = f"{origin}.{alias.name}", alias.asname or alias.name
            if whole in EXTERNAL:
                module.names[local] = Symbol(module, EXTERNAL[whole][0], node, EXTERNAL[whole][1])
            elif self._source(whole):
                module.names[local] = self._module(whole)
            elif alias.name in self._module(origin).names:
                module.names[local] = self._module(origin).names[alias.name]
            else:
                raise UnsupportedError(f"importing {whole}")

    def _define(self, module: Module, node: ast.stmt) -> str:
        symbol = module.names.get(getattr(node, "name", ""))
        if not isinstance(symbol, Symbol):
            return ""
        if isinstance(node, ast.FunctionDef):
            return f"export function {js_name(node.name)}{self._writer(module).function(symbol)}"
        assert isinstance(node, ast.ClassDef)
        base, start, lines = "", "", []
        if node.bases:
            base = self._writer(module).reference(node.bases[0]) if symbol.base else "Error"
        elif "__call__" in symbol.members:
            base, start = "py.Callable", "super();"
        if node.decorator_list:
            body = braces([f"this.{name} = {js_name(name)};" for name, _, _ in symbol.parameters])
            lines.append(f"constructor({self._writer(module).parameters(symbol)}) {body}")
        for name, method in list(symbol.members.items()):
            if isinstance(method, Symbol):
                is_init = name == "__init__"
                js = self._writer(module).function(method, symbol, start * is_init)
                lines.append(("constructor" if is_init else name) + js)
        return f"export class {js_name(node.name)}{base and f' extends {base}'} {braces(lines)}"


def _declare_class(module: Module, node: ast.ClassDef) -> None:
    module.names[node.name] = symbol = Symbol(
        module, node.name, node, replace(OBJECT, kind="class")
    )
    base = module.lookup(node.bases[0]) if node.bases else None
    if isinstance(base, Symbol):
        symbol.base, symbol.parameters = base, base.parameters
    is_value = [ast.unparse(each) for each in node.decorator_list] == [_VALUE] and not node.bases
    has_odd_base = len(node.bases) > 1 or (
        node.bases and not base and ast.unparse(node.bases[0]) != "Exception"
    )
    if has_odd_base or (node.decorator_list and not is_value):
        raise UnsupportedError("this class's bases or decorators")
    for each in node.body:
        match each:
            case ast.Expr(ast.Constant()):
                pass
            case ast.AnnAssign(ast.Name(name), annotation, None | ast.Constant()) if is_value:
                symbol.members[name] = declared = module.type_of(annotation)
                symbol.parameters.append((name, declared, each.value))
            case ast.FunctionDef(name) if not name.startswith("__") or name in (
                "__init__",
                "__call__",
                "__str__",
            ):
                symbol.members[name] = method = function_symbol(module, each, is_method=True)
                symbol.parameters = method.parameters if name == "__init__" else symbol.parameters
            case _:
                raise UnsupportedError(f"in a class: {ast.unparse(each).splitlines()[0]}")


def _link(file: Path, target: Path) -> str:
    return json.dumps("./" + Path(os.path.relpath(target, file.parent)).as_posix())
