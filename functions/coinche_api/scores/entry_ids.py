"""The opaque texts that point into a board: entry ids and cursors."""

import base64
import re
from typing import Final

from ..boards import is_board
from ..errors import unprocessable
from ..stores import Listing, Place

_ENTRY_ID: Final = re.compile(r"([^|]+)\|([0-9a-f]{32})")
_CURSOR: Final = re.compile(r"1\|([^|]+)\|([0-9]{1,4})\|([0-9]{1,17})\|([0-9a-f]{32})")


def entry_id(entry: Listing) -> str:
    return _encode(f"{entry.board}|{entry.player}")


def read_entry_id(text: str) -> tuple[str, str] | None:
    """The board and the player that an id names."""
    fields = _ENTRY_ID.fullmatch(_decode(text))
    return (fields[1], fields[2]) if fields and is_board(fields[1]) else None


def cursor_after(entry: Listing) -> str:
    return _encode(f"1|{entry.board}|{entry.score}|{entry.sent_at}|{entry.player}")


def read_cursor(cursor: str) -> tuple[str, Place]:
    """The board that a cursor belongs to, and the place after which its page begins."""
    fields = _CURSOR.fullmatch(_decode(cursor))
    if fields is None:
        raise unprocessable("invalid_cursor", "cursor: not a next_cursor that this API gave")
    board, score, sent_at, player = fields.groups()
    return board, Place(score=int(score), sent_at=int(sent_at), player=player)


def _encode(text: str) -> str:
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _decode(token: str) -> str:
    """Empty for a token that `_encode` did not make."""
    try:
        text = base64.urlsafe_b64decode(token + "==").decode("ascii")
    except ValueError:
        return ""
    return text if _encode(text) == token else ""
