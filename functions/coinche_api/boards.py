"""The names of boards, and the opaque texts that point into one: entry ids and cursors."""

import base64
import re
from datetime import date
from typing import Final

from coinche.bots import LEVELS

from .errors import unprocessable
from .stores import Entry, Listing, Place, Store

DAILY_BOARDS: Final = "daily/"

_MONTH: Final = "[0-9]{4}-(0[1-9]|1[0-2])"
_BOARD: Final = re.compile(f"daily/{_MONTH}-[0-9]{{2}}|free/({'|'.join(LEVELS)})/{_MONTH}")
_ENTRY_ID: Final = re.compile(r"([^|]+)\|([0-9a-f]{32})")
_CURSOR: Final = re.compile(r"1\|([^|]+)\|([0-9]{1,4})\|([0-9]{1,17})\|([0-9a-f]{32})")


def daily_board(day: date) -> str:
    return DAILY_BOARDS + day.isoformat()


def day_of_board(board: str) -> date | None:
    kind, _, day = board.partition("/")
    return date.fromisoformat(day) if kind == "daily" else None


def free_boards(level: str) -> str:
    """What the names of a level's monthly boards begin with."""
    return f"free/{level}/"


def free_board(level: str, month: str) -> str:
    return free_boards(level) + month


def entries_since(store: Store, player: str, day: date) -> list[Entry]:
    """The player's entries on that day's boards, and on every later one."""
    firsts = {DAILY_BOARDS: day.isoformat()} | {
        free_boards(each): day.isoformat()[:7] for each in LEVELS
    }
    return [
        each for kind, first in firsts.items() for each in store.entries_of(player, kind, first)
    ]


def is_board(name: str) -> bool:
    try:
        return bool(_BOARD.fullmatch(name) and (name.startswith("free") or day_of_board(name)))
    except ValueError:
        return False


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
