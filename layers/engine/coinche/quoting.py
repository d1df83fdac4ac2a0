"""Quoting what a caller sent, in an error's message."""

from typing import Final

_LONGEST_QUOTE: Final = 40


def quoted(value: object) -> str:
    """Untrusted input, made short and printable enough for a message, a log or a terminal."""
    if isinstance(value, (list, tuple, dict)):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    text = str(value)
    shown = "".join(c if " " <= c <= "~" else f"\\u{ord(c):04x}" for c in text[:_LONGEST_QUOTE])
    if len(text) > _LONGEST_QUOTE:
        shown += "..."
    return f"'{shown}'" if isinstance(value, str) else shown
