from __future__ import annotations

from typing import TYPE_CHECKING

from ..classique2 import choose
from ..club.promises import promises_of

if TYPE_CHECKING:
    from .. import Bot

__all__ = ["new_bot", "promises_of"]


def new_bot() -> Bot:
    return choose
