"""What has no exact translation stops the build, and what depends on a value throws."""

import pytest

from frontend.translator.types import UnsupportedError
from tests.translator import node

HEAD = "def f(n: int, flag: bool, text: str, items: list[int], table: dict[str, int]) -> object:\n"


def refusal(folder, source):
    (folder / "sample.py").write_text(source)
    with pytest.raises(UnsupportedError) as caught:
        node.translate(folder / "out", ["sample"], [folder])
    return caught.value.place.removeprefix(f"{folder}/"), str(caught.value)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return 0.5", "the constant 0.5"),
        ("return 9007199254740992", "the constant 9007199254740992"),
        ("return 'é'", "the constant 'é'"),
        ("return n / 2", "Div between a int and a int"),
        ("return n ** 2", "Pow between a int and a int"),
        ("return flag & flag", "BitAnd between a bool and a bool"),
        ("return text * 2", "Mult between a str and a int"),
        ("return {1, 2}", "Set: {1, 2}"),
        ("return [c for c in frozenset(text)]", "going through a set"),
        ("return [k for k in {1: 2}]", "going through a dict"),
        ("return not frozenset(text)", "the truth of a set"),
        ("return {(1, 2): 3}", "a fixed as a key"),
        ("return {True: 3}", "a bool as a key"),
        ("return items == (1, 2)", "comparing a list with a fixed"),
        ("return table == table", "comparing a dict by value"),
        ("return None < n", "ordering a none and a int"),
        ("return sorted([table])", "ordering by a dict"),
        ("return sorted(items, key=abs)", "a key that is no lambda"),
        ("return n is n", "`is` on anything but None"),
        ("return 0 < len(items) < 2", "a call in the middle of a chain"),
        ("return items and items", "the value of this `and` or `or` after a list"),
        ("return items[::2]", "Slice: ::2"),
        ("return f'{flag}'", "formatting anything but a plain str or int"),
        ("return f'{n:2}'", "formatting anything but a plain str or int"),
        ("return (c for c in text)", "GeneratorExp"),
        ("return lambda: 1", "Lambda"),
        ("return text.real", "the attribute real of a str"),
        ("return text.upper()", "this call of str.upper"),
        ("return zip(items, items)", "this call of zip"),
        ("return reversed(items)", "this call of reversed"),
        ("return n()", "calling a int"),
        ("return f(flag=flag, n=n)", "keywords out of their declared order"),
        ("return [a for a, b in [items]]", "unpacking a list"),
        ("n = flag", "a bool where a int goes"),
        ("[].append(n)", "a int where a never goes"),
        ("x: set[int] = items", "the type set"),
        ("x: float = n", "the type float"),
        ("table |= table", "updating a dict in place"),
        ("items.x = 1", "assigning to items.x"),
        ("yield 1", "Yield"),
        ("del items[0]", "Delete: del items[0]"),
        ("with n: pass", "With: with n:"),
    ],
)
def test_a_refusal_names_the_file_the_line_and_the_construct(tmp_path, line, message):
    place, said = refusal(tmp_path, f"{HEAD}    {line}\n")
    assert (place, message in said) == ("sample.py:2", True), said


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import math", "at the top of a module: import math"),
        ("from math import floor", "the module math"),
        ("from coinche.seats import UP", "importing coinche.seats.UP"),
        ("count = 0", "at the top of a module: count = 0"),
        ("def f(n) -> int: return 1", "a missing annotation"),
        ("def f(*n: int) -> int: return 1", "a decorator, *args or **kwargs"),
        ("def f(n: list[int] = []) -> int: return 1", "a default that is neither"),
        ("class A(int): pass", "this class's bases or decorators"),
        ("class A: size = 1", "in a class: size = 1"),
    ],
)
def test_so_does_one_outside_a_function(tmp_path, source, message):
    place, said = refusal(tmp_path, source)
    assert (place, message in said) == ("sample.py:1", True), said


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("return items[n]", "no such variable or item"),
        ("return items[3]", "no such variable or item"),
        ("items[3] = 1", "no such variable or item"),
        ("return table[text]", "no such variable or item"),
        ("return items.index(9)", "no such item"),
        ("return 1 // (n + 1)", "divided by 0"),
        ("return 4294967296 * 4294967296", "past 53 bits"),
        ("return 1 << 31", "past 31 bits"),
        ("return 4294967296 & n", "past 31 bits"),
        ("return 1 >> 32", "a shift too far"),
        ("return list({'b': 1, '9': 2})", "keys that are numbers"),
        ("table['__proto__'] = 1", "a key that no object takes"),
        ("a, b = items", "cannot be unpacked"),
        ("return bytes([n])", "not bytes"),
        ("return f'{table.get(text)}'", "None in a text"),
        ("assert flag", "an assertion failed"),
    ],
)
def test_a_checked_build_throws(tmp_path, line, fault):
    [found] = node.run_source(
        tmp_path, f"{HEAD}    {line}\n", [["f", -1, False, "toString", [1], {}]]
    )
    assert (found["threw"], fault in found["message"]) == ("CheckError", True), found
