"""Random programs mean the same under both runtimes, unless the checked build throws."""

import shutil
from functools import cache

import pytest

from frontend.translator import program
from tests.translator import node
from tests.translator.programs import HEADER, Author

ARGUMENTS = [(0, 1), (-7, 2), (5, -3)]


@cache
def drawn(seed, count=700):
    """The source, its calls, and CPython's results, with None where it raises."""
    author, names = Author(seed), {}
    source = HEADER + "".join(author.function(f"f{n}") for n in range(count))
    exec(compile(source, "sample", "exec", dont_inherit=True), names)
    calls, expected = [[f"f{n}", *given] for n in range(count) for given in ARGUMENTS], []
    for name, *given in calls:
        try:
            expected.append(node.as_json(names[name](*given)))
        except (ArithmeticError, LookupError, ValueError):
            expected.append(None)
    return source, calls, expected


def compare(folder, seed):
    """The calls that differ, and the share of CPython's results that were matched."""
    source, calls, expected = drawn(seed)
    checked, plain = (
        node.run_source(folder, source, calls, is_checked=each) for each in (True, False)
    )
    wrong, matched = [], 0
    for call, ours, unchecked, theirs in zip(calls, checked, plain, expected, strict=True):
        if isinstance(ours, dict):
            if theirs and ours["threw"] != "CheckError":
                wrong.append((call, ours, theirs))
        elif node.as_json(ours) == node.as_json(unchecked) == theirs:
            matched += 1
        else:
            wrong.append((call, ours, unchecked, theirs))
    return wrong, matched / sum(map(bool, expected))


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 8))]
)
def test_no_program_differs(tmp_path, seed):
    wrong, share = compare(tmp_path, seed)
    assert wrong == []
    assert share > 0.85


FAULTS = [
    ("expressions.py", 'f"Math.floor({a} / {b})"', 'f"Math.trunc({a} / {b})"'),
    ("expressions.py", 'f"py.mod({a}, {b})"', 'f"({a} % {b})"'),
    ("expressions.py", 'f"{code.js}{dot}length"', 'f"{code.js}{dot}map"'),
    ("expressions.py", 'f"(+{code.js})"', "code.js"),
    ("expressions.py", "py.equal({a.js}", "Object.is({a.js}"),
    ("expressions.py", "kinds == {*NUMBERS}", "False"),
    ("expressions.py", 'f"py.shifted({a}, {b})"', 'f"({a} << {b})"'),
    ("expressions.py", "has_call(left) and has_call(right)", "False"),
    (
        "statements.py",
        "if _are_apart(targets, values)",
        "if all(hasattr(t, 'id') for t in targets)",
    ),
    ("statements.py", "{held.js}.push(...", "{held.js} = {held.js}.concat("),
    ("runtime.js", "* sign <= 0", "* sign < 0"),
    ("runtime.js", "(Object.hasOwn(dict, key) ? dict[key] : otherwise)", "dict[key] ?? otherwise"),
]


@pytest.mark.long
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(("file", "right", "faulty"), FAULTS)
def test_a_fault_planted_in_the_translator_is_caught(tmp_path, monkeypatch, file, right, faulty):
    name = f"faulty{FAULTS.index((file, right, faulty))}"
    copy = shutil.copytree(program._RUNTIME.parent, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(node.ROOT / "frontend/node_modules")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    text = (copy / file).read_text()
    assert right in text
    (copy / file).write_text(text.replace(right, faulty))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(node, "Program", __import__(f"{name}.program").program.Program)
    assert any(compare(tmp_path, seed)[0] for seed in range(8))
