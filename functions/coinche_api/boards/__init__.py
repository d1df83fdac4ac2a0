"""The names of boards."""

import re
from datetime import date
from typing import Final

from coinche.bots import LEVELS

DAILY_BOARDS: Final = "daily/"
DAILY_SEED_PREFIX: Final = "da11da11"

_MONTH: Final = "[0-9]{4}-(0[1-9]|1[0-2])"
_BOARD: Final = re.compile(f"daily/{_MONTH}-[0-9]{{2}}|free/({'|'.join(LEVELS)})/{_MONTH}")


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


def is_board(name: str) -> bool:
    try:
        return bool(_BOARD.fullmatch(name) and (name.startswith("free") or day_of_board(name)))
    except ValueError:
        return False
