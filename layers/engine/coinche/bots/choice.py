"""What a bot is: a pure function from a view to a move and its reason."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, TypeAlias

from ..view import View

FORCED: Final = "forced"
"""The principle of the only legal move."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Choice:
    move: str
    principle: str
    """A stable name for the reason behind the move."""


Bot: TypeAlias = Callable[[View], Choice]
