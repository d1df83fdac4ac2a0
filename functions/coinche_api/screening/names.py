"""Finds whole words in a name, through case, accents and simple disguises."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from .words import ALLOWED_WORDS, HIDDEN_WORDS

# Cyrillic and Greek letters, and the Latin ones that they pass for.
_LOOKALIKES: Final = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0456\u0455\u043a\u0442\u03b1\u03b5\u03b9\u03bf",
    "aeopcyxisktaeio",
)
_LEET: Final = str.maketrans("013457@$!\u20ac", "oieastasie")
_WORD_START: Final = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WEB_ADDRESS: Final = re.compile(
    r"https?\W|\bwww\b|[a-z0-9] ?(\.|\(\.\)|\[\.\]| point | dot )"
    r"(com|fr|net|org|io|eu|info|biz|xyz|gg|tv|ly|ru|app|site|shop|online|casino|bet)\b|\bt\.me\b"
)


class NameScreen:
    def __init__(self, added: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        """Takes the operator's words. An allowed one may be a word of the list, or hold one."""
        self._hidden = _pattern_of((*HIDDEN_WORDS, *added))
        self._allowed = _pattern_of((*ALLOWED_WORDS, *allowed))
        self.hides = lru_cache(maxsize=4096)(self._hides)

    def _hides(self, name: str) -> bool:
        if _WEB_ADDRESS.search(_bare(name).casefold()) and not self._allowed.fullmatch(
            words_in(name)
        ):
            return True
        readings = {words_in(spelling) for spelling in _spellings(name)}
        return any(self._hidden.search(self._allowed.sub("-", words)) for words in readings)


def words_in(text: str) -> str:
    """In lower case, without accents, one space apart."""
    return " ".join(re.findall(r"[^\W\d_]+", _bare(text).casefold().translate(_LOOKALIKES)))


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
