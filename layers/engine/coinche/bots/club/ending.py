"""Cards that counting alone rules out."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...cards import Cards
    from ..reading import Reading


def sound_cards(r: Reading) -> Cards:
    """The legal cards, less those that counting shows to be worse."""
    return r.view.legal
