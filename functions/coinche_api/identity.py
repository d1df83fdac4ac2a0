"""Who a player is, without an account: the hash of a secret key, and a pseudonym."""

import hashlib
import unicodedata
from typing import Final

SHORTEST_PSEUDONYM: Final = 2
LONGEST_PSEUDONYM: Final = 20
HIDDEN_PSEUDONYM: Final = "Pseudo masqué"

_TAG_DIGITS: Final = 10
_MOST_MARKS_IN_A_ROW: Final = 4
# Needed inside emoji and in Persian or Indic names, and invisible anywhere else.
_JOINERS: Final = "\u200c\u200d"
# Letters and symbols by category, but drawn as nothing.
_FILLERS: Final = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
_REFUSED_CATEGORIES: Final = ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")


def player_of(player_key: str) -> str:
    """What the server knows a player by. The key has 128 random bits, so it needs no salt."""
    return hashlib.sha256(bytes.fromhex(player_key)).hexdigest()[:32]


def tag_of(player: str) -> str:
    """40 bits that tell two players with one pseudonym apart."""
    return player[:_TAG_DIGITS]


def clean_pseudonym(text: str) -> str:
    """The pseudonym as it is stored. Raises `ValueError` with the cause."""
    name = unicodedata.normalize("NFC", text).strip()
    if not SHORTEST_PSEUDONYM <= len(name) <= LONGEST_PSEUDONYM:
        limits = f"{SHORTEST_PSEUDONYM} to {LONGEST_PSEUDONYM}"
        raise ValueError(f"must have {limits} characters after trimming, not {len(name)}")
    visible = marks = 0
    for place, character in enumerate(name):
        category = unicodedata.category(character)
        if character in _JOINERS and 0 < place < len(name) - 1:
            continue
        if category in _REFUSED_CATEGORIES or character in _FILLERS:
            raise ValueError(f"has an invisible or control character, U+{ord(character):04X}")
        marks = marks + 1 if category.startswith("M") else 0
        if marks > _MOST_MARKS_IN_A_ROW:
            raise ValueError(f"has more than {_MOST_MARKS_IN_A_ROW} combining marks in a row")
        visible += category[0] in "LNPS" or category == "Cn"
    if not visible:
        raise ValueError("has no visible character")
    return name
