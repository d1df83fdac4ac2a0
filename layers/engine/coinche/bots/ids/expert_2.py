from __future__ import annotations

from typing import TYPE_CHECKING

from ..club.promises import promises_of
from ..expert2 import ClubExpert

if TYPE_CHECKING:
    from .. import Bot
    from ..expert.kernel import Kernel

__all__ = ["new_bot", "promises_of"]


def new_bot(kernel: Kernel) -> Bot:
    return ClubExpert(kernel)
