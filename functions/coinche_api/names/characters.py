"""Which characters a name may hold: those that show, and that stay in their line.

What is invisible or too wide is listed by code point, so that every version of Python agrees on it.
"""

import re
import unicodedata
from typing import Final

JOINERS: Final = "\u200c\u200d"
FLAG_LETTERS: Final = "".join(map(chr, range(0xE0030, 0xE0080)))
"""After a black flag they spell a region, such as Brittany or Scotland."""

_REGIONAL_FLAG: Final = re.compile(f"(?<=🏴)[{FLAG_LETTERS}]{{2,7}}\U000e007f")
_SELECTOR: Final = re.compile("[\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Letters, marks and symbols by category, but drawn as nothing.
_BLANK: Final = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u2d7f\u303f\u3164\uffa0\ufffc\U000133fc"
    "\U00013430-\U0001345f\U00016fe4\U0001d159]"
)
# Each as wide as a word: the long dashes, a Javanese ornament, the basmala, and cuneiform.
_WIDE: Final = re.compile("[\u2e3a\u2e3b\ua9c5\ufdfd\U00012000-\U0001254f]")
# Unicode fills these with emoji and ideographs alone, so one that is newer than Python is safe.
_EMOJI_OR_IDEOGRAPH: Final = re.compile(
    "[\U0001f000-\U0001faff\U00020000-\U0002fffd\U00030000-\U0003fffd]"
)
_CONTROLS: Final = ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")
_KEYCAP: Final = "\u20e3"
_VIRAMA_CLASS: Final = 9
# Scripts before Hebrew (Latin, Greek, Cyrillic, Armenian) never use a joiner.
_FIRST_TO_JOIN: Final = "\u0590"
_MOST_MARKS: Final = 4


def check_characters(name: str) -> None:
    """Raises `ValueError` with the cause."""
    # Decomposed, so that the accents inside a letter count as marks too.
    text = unicodedata.normalize("NFD", _REGIONAL_FLAG.sub("", name))
    marks = 0
    for before, character, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if fault := _fault(before, character, after):
            raise ValueError(f"has {fault}, U+{ord(character):04X}")
        category = unicodedata.category(character)
        if category in ("Mn", "Me"):
            marks += 1
        elif category not in ("Mc", "Cf"):
            marks = 0
        if marks > _MOST_MARKS:
            raise ValueError(f"has more than {_MOST_MARKS} combining marks on one letter")


def _fault(before: str, character: str, after: str) -> str | None:
    category = unicodedata.category(character)
    if character in JOINERS:
        return None if _joins(before, after) else "an invisible character that joins nothing"
    if _SELECTOR.match(character):
        is_alone = before.isspace() or before in JOINERS or _SELECTOR.match(before)
        return "an invisible character that alters nothing" if is_alone else None
    if category in _CONTROLS or _BLANK.match(character):
        return "an invisible or control character"
    if _WIDE.match(character) or (category == "Me" and character != _KEYCAP):
        return "a character too wide for the board"
    if category == "Cn" and not _EMOJI_OR_IDEOGRAPH.match(character):
        return "an unknown character"
    if category.startswith("M") and before.isspace():
        return "a combining mark on no letter"
    return None


def _joins(before: str, after: str) -> bool:
    """Emoji, Persian and Indic names need joiners. A Malayalam name may end with one."""
    if before < _FIRST_TO_JOIN or before.isspace() or before in JOINERS:
        return False
    return not after.isspace() or unicodedata.combining(before) == _VIRAMA_CLASS
