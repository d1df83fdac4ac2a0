"""Draws small programs of the subset. They are well typed, and may still raise."""

import random
import re

HEADER = """
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True, slots=True)
class Box:
    size: int = 4
    name: str


class Counter:
    def __init__(self, start: int = 3) -> None:
        self.count = start

    def tick(self, by: int, *, twice: bool = False) -> int:
        self.count += by + by * twice
        return self.count
"""

# A capital in braces is an expression of that type. `v` is an int that a loop or a lambda binds.
FORMS = {
    "I": """
        ({I} + {I}) | ({I} - {B}) | ({I} * {I}) | ({I} // {I}) | ({I} % {I}) | ({I} % 4) | (-{I})
        | (~{I}) | ({I} & {I}) | ({I} ^ {B}) | ({I} << {I} % 36) | ({I} >> {I} % 36) | ({B} + {B})
        | len({L}) | len({S}) | abs({I}) | int({B}) | {L}[{I}] | {L}[-1] | {P}[{B}] | {T}[0]
        | {D}[{S}] | {D}.get({S}, {I}) | sum({L}) | sum({B} for v in {L}) | min({I}, {I})
        | max({L}) | max({L}, key=lambda v: v % 2) | min({L}, key=lambda v: ({B}, v % 3))
        | ({I} or {I}) | ({I} and {I}) | ({I} if {ANY} else {I}) | {L}.count({I}) | {L}.index({I})
        | ({O} or {I}) | Box(size={I}, name={S}).size | counter.tick({I})
        | Box(name={S}).size
        | counter.tick({I}, twice={B})""",
    "B": """({I} < {I}) | ({I} == {I}) | ({I} == {B}) | ({I} != {B}) | (a <= b < {I}) | (not {ANY})
        | ({S} < {S}) | ({S} in {S}) | ({I} in {L}) | ({B} in {L}) | ({I} not in {T}) | ({S} in {D})
        | ({T} == {T}) | ({T} < {T}) | ({L} == {L}) | ({L} >= {L}) | ({P} in [{P}, {P}])
        | (({B}, {S}) > ({B}, {S})) | ({O} is None) | ({O} == {I}) | bool({ANY} and {ANY})
        | (counter.tick(1) in [{I}, counter.tick(2) - 2])
        | ({B} or {B}) | any({B} for v in {L}) | all({B} for v in {L} if {ANY})""",
    "S": """({S} + {S}) | {S}[{I}] | {S}[{I}:{I}] | str({I}) | ({S} or {S}) | max({S}, {S})
        | "-".join({D}) | "".join(sorted({S})) | "".join(str(v) for v in {L})""",
    "L": """[{I}, {I}] | [*{L}, {I}] | ({L} + {L}) | ({L} * ({I} % 3 - 1)) | {L}[{I}:] | {L}[:{B}]
        | ({L} or {L}) | list({T}) | sorted({L}) | sorted({L}, key=lambda v: v % 2, reverse={B})
        | [{I} for v in {L}] | [v for v in {L} if {ANY}] | [v + w for v in {L} if {B} for w in {T}]
        | list(range({I} % 5, {I} % 7, {I} % 5 - 2)) | [v * w for v, w in enumerate({L})]
        | [v - w for v, w in zip({L}, {T}, strict=True)]""",
    "T": "tuple({L}) | ({T} + {P}) | {T}[{I}:{I}] | tuple({I} for v in {T})",
    "P": "({I}, {I}) | max({P}, {P})",
    "D": "{{{S}: {I}, {S}: {I}}} | ({D} | {D}) | {D}.copy() | {{str(v) + {S}: v for v in {L}}}",
    "O": "{D}.get({S}) | ({I} if {B} else None)",
}
LEAVES = {
    "I": ["a", "b", "v", "0", "1", "2", "3", "7", "(-1)", "(-5)", "10", "2147483647", "4294967297"],
    "B": ["True", "False", "flag"],
    "S": ["text", '""', '"a"', '"ab"', '"B"', '"9"', '"constructor"', 'f"{a}`${text}"'],
    "L": ["items", "other", "items[:0]", "[10, 9, 1]"],
    "T": ["tuple(items)", "(1, 2, 3)[:]", "(0,)[1:]"],
    "P": ["(a, b)", "(1, 0)"],
    "D": ["table", '{"a": 0}'],
    "O": ["nothing"],
}
STATEMENTS = """
    a = {I} | b += {I} | b //= {I} | a, b = b, {I} | a, b = {P} | a = b = {I} | flag = {B}
    | text += {S} | items.append({I}) | other += {L} | other = items | items = {L}
    | table[{S}] = {I}
    | items[b % 3] = {I} | items[0], items[1] = items[1], {I} | a, b = {L} | b = items.pop()"""
BLOCKS = ["if {ANY}:", "for v in list({L}):", "for v in range(3):"]
START = """
def {name}(a: int, b: int) -> list[object]:
    v, flag, text, items, table = 2, a > b, "ba", [3, a, 2, 3], {{"b": 1, "a": b}}
    other, counter, nothing = [b], Counter(), table.get("z")
"""
END = "    return [a, b, v, flag, text, items, other, table, counter.count, {ANY}]\n"


def choices(text):
    """Only the bars outside brackets part the forms."""
    return [each.strip() for each in re.split(r"\s\|\s(?!\{D\}\))", text)]


class Author:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def fill(self, form, depth):
        parts = re.sub(
            r"\{([A-Z]+)\}",
            lambda hole: "\0" + hole[1] + "\0",
            form.replace("{{{", "\1{").replace("}}}", "}\2"),
        ).split("\0")
        parts = [
            each.replace("{{", "{").replace("}}", "}").replace("\1", "{").replace("\2", "}")
            for each in parts
        ]
        parts[1::2] = [self.expression(kind, depth) for kind in parts[1::2]]
        return "".join(parts)

    def expression(self, kind, depth):
        kind = self.chance.choice([*FORMS]) if kind == "ANY" else kind
        if depth == 0 or self.chance.random() < 0.3:
            return self.chance.choice(LEAVES[kind])
        return self.fill(self.chance.choice(choices(FORMS[kind])), depth - 1)

    def function(self, name):
        lines = []
        for _ in range(self.chance.randint(1, 3)):
            statement = self.fill(self.chance.choice(choices(STATEMENTS)), 2)
            if self.chance.random() < 0.4:
                lines += [self.fill(self.chance.choice(BLOCKS), 1), f"    {statement}"]
            else:
                lines.append(statement)
        body = "".join(f"    {line}\n" for line in lines)
        return START.format(name=name) + body + self.fill(END, 2)
