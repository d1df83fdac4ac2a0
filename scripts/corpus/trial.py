"""Finds the mutants that a position catches: those that change the bot's answer to it."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from types import CodeType
from typing import Final
from unittest.mock import patch

from coinche.view import View

from .answers import Answer, Answerer
from .mutants import Function, Mutant, running

_WATCH: Final = "_watch_mutant"
_compiled: Final = cache(Mutant.compiled)


def catches(answer: Answerer, view: View, expected: Answer, mutant: Mutant) -> bool:
    with running({mutant.function: _compiled(mutant)}):
        try:
            return answer(view) != expected
        except Exception:  # A crash fails a test as surely as another move.
            return True


class Watcher:
    """Tells in one run which mutants are worth a run of their own.

    Each watched expression is computed both ways. If they agree, its mutant changes nothing.
    """

    def __init__(self, mutants: Iterable[Mutant]) -> None:
        self._mutants = list(mutants)
        self._differing: set[int] = set()
        self._numbers: dict[ast.expr, list[int]] = defaultdict(list)
        for number, mutant in enumerate(self._mutants):
            self._numbers[mutant.original].append(number)
        functions = {mutant.function for mutant in self._mutants}
        self._codes: dict[Function, CodeType] = {f: f.compiled(self._watched) for f in functions}

    def suspects(self, answer: Answerer, views: Iterable[View]) -> list[list[Mutant]]:
        """For each view, the mutants whose expression takes another value."""
        found = []
        with patch(f"builtins.{_WATCH}", self._compare, create=True), running(self._codes):
            for view in views:
                self._differing.clear()
                answer(view)
                found.append([self._mutants[number] for number in sorted(self._differing)])
        return found

    def _watched(self, original: ast.expr, copy: ast.expr) -> ast.expr:
        for number in self._numbers.get(original, []):
            no_arguments = ast.arguments([], [], None, [], [], None, [])
            changed = ast.Lambda(no_arguments, self._mutants[number].changed)
            copy = ast.Call(ast.Name(_WATCH, ast.Load()), [ast.Constant(number), copy, changed], [])
        return copy

    def _compare(self, number: int, value: object, changed: Callable[[], object]) -> object:
        try:
            if number not in self._differing and changed() != value:
                self._differing.add(number)
        except Exception:
            self._differing.add(number)
        return value


def survivors(
    answer: Answerer, corpus: list[tuple[View, Answer]], mutants: list[Mutant]
) -> list[Mutant]:
    """The mutants that no position of the corpus catches."""
    caught: set[str] = set()
    suspects = Watcher(mutants).suspects(answer, [view for view, _ in corpus])
    for (view, expected), its_suspects in zip(corpus, suspects, strict=True):
        for mutant in its_suspects:
            if mutant.name not in caught and catches(answer, view, expected, mutant):
                caught.add(mutant.name)
    return [mutant for mutant in mutants if mutant.name not in caught]
