"""Finds whole words in a name, through case, accents and simple disguises."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse
from typing import Final

from .words import ALLOWED_WORDS, HIDDEN_WORDS

# Cyrillic and Greek letters, and the Latin ones that they pass for.
_LOOKALIKES: Final = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0456\u0455\u043a\u0442\u03b1\u03b5\u03b9\u03bf",
    "aeopcyxisktaeio",
)
_LEET: Final = str.maketrans("013457@$!\u20ac", "oieastasie")
_SEPARATORS: Final = re.compile(r"""[\s_.,;:?/()'’"«»\u2010-\u2015-]+""")
_NOTHING: Final = "(?!)"
_WORD_START: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WEB_ADDRESS: Final = re.compile(
    r"https?\W|\bwww\b|[a-z0-9] ?(\.|\(\.\)|\[\.\]| point | dot )"
    r"(com|fr|net|org|io|eu|info|biz|xyz|gg|tv|ly|ru|app|site|shop|online|casino|bet)\b|\bt\.me\b"
)


class NameScreen:
    def __init__(self, added: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        """Takes the operator's words. An allowed one may be a word of the list, or hold one."""
        added, allowed = list(added), list(allowed)
        self._hidden = _pattern_of((*HIDDEN_WORDS, *filter(None, map(_in_letters, added))))
        self._allowed = _pattern_of((*ALLOWED_WORDS, *filterfalse(_has_signs, allowed)))
        self._hidden_signs = _pattern_as_written(filter(_has_signs, added))
        self._allowed_signs = _pattern_as_written(filter(_has_signs, allowed))
        self.hides = lru_cache(maxsize=4096)(self._hides)

    def _hides(self, name: str) -> bool:
        rest, allowances = self._allowed_signs.subn(" ", _folded(name))
        if self._hidden_signs.search(rest):
            return True
        name = rest if allowances else name
        if _WEB_ADDRESS.search(_bare(name).casefold()) and not self._allowed.fullmatch(
            words_in(name)
        ):
            return True
        readings = {words_in(spelling) for spelling in _spellings(name)}
        return any(self._hidden.search(self._allowed.sub("-", words)) for words in readings)


def words_in(text: str) -> str:
    """In lower case, without accents, one space apart."""
    return " ".join(re.findall(r"[^\W\d_]+", _folded(text)))


def as_listed(word: str) -> str:
    """As `words_in`, but that digits and symbols stay: without them it is another word."""
    parts = _SEPARATORS.split(_folded(word))
    # A last "!" is punctuation, and any other stands for a letter.
    return " ".join(filter(None, (part.rstrip("!") for part in parts)))


def _has_signs(word: str) -> bool:
    """Digits, symbols or emoji."""
    return as_listed(word) != words_in(word)


def _in_letters(word: str) -> str | None:
    """So that w00t is also woot. A digit at either end may be a mere number, as in r4."""
    spelt = re.sub(r"(?<=[a-z])[^a-z ]+(?=[a-z])", lambda s: s[0].translate(_LEET), as_listed(word))
    return None if _has_signs(spelt) else spelt


def _folded(text: str) -> str:
    return _bare(text).casefold().translate(_LOOKALIKES)


def _bare(text: str) -> str:
    return "".join(
        c
        for c in unicodedata.normalize("NFKD", text)
        if unicodedata.category(c) not in ("Mn", "Cf")
    )


def _spellings(name: str) -> list[str]:
    """A digit may be a letter, or only part two words, as a capital may."""
    bare = _bare(name)
    ends_trimmed = re.sub(r"[0-9!]+(?=\s|$)", "", bare)
    return [bare, _WORD_START.sub(" ", bare), bare.translate(_LEET), ends_trimmed.translate(_LEET)]


def _pattern_of(words: Iterable[str]) -> re.Pattern[str]:
    """Letters may be repeated, and spaced out. Two letters apart would be someone's initials."""
    patterns = []
    for word in words:
        letters = words_in(word).replace(" ", "")
        gap = " ?" if len(letters) > 2 else ""
        runs = re.finditer(r"(.)\1*", letters)
        patterns.append(
            gap.join(f"{run[1]}(?:{gap}{run[1]}){{{len(run[0]) - 1},}}" for run in runs)
        )
    return re.compile(rf"\b(?:{'|'.join(filter(None, patterns))})s?\b")


def _pattern_as_written(words: Iterable[str]) -> re.Pattern[str]:
    """Whole words, so that 88 is found in Jo88 and not in 1988."""
    gap = f"(?:{_SEPARATORS.pattern})?"
    patterns = [
        f"(?<!{_kind_of(word[0])}){gap.join(map(re.escape, word.split()))}(?!{_kind_of(word[-1])})"
        for word in map(as_listed, words)
    ]
    return re.compile("|".join(patterns) or _NOTHING)


def _kind_of(character: str) -> str:
    """What would make a longer word of it."""
    return r"\d" if character.isdigit() else r"[^\W\d_]" if character.isalpha() else _NOTHING
