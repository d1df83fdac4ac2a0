"""How a command fails, and how it prints text that is not its own."""

import unicodedata
from typing import Final

from coinche_api.names.characters import FLAG_LETTERS, JOINERS

_CONTROLS: Final = ("Cc", "Cf", "Cs", "Zl", "Zp")


class CommandError(Exception):
    """Printed as one line on standard error, with a non-zero exit and no traceback."""


def printable(text: str) -> str:
    """Other people's text, as one line that cannot drive the terminal."""
    return "".join(" " if _is_control(character) else character for character in text)


def _is_control(character: str) -> bool:
    # Unlike `str.isprintable`, this spares what real names need, and emoji newer than this Python.
    is_needed = character in JOINERS or character in FLAG_LETTERS
    return unicodedata.category(character) in _CONTROLS and not is_needed
