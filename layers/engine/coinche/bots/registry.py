"""Every bot, by id. An id names an exact behaviour, because stored games are replayed with it."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, kw_only=True, slots=True)
class Row:
    level: str
    code: str
    """The module of its `new_bot`, which takes a kernel if it has weights."""
    conventions: str
    """The module of the `SYSTEM` that it bids by."""
    weights: str | None
    """A file in `weights/`."""
    reference: str
    """The id whose principles the coach quotes at its table."""


ROWS: Final = {
    "classique-1": Row(
        level="classique",
        code="coinche.bots.first.classique",
        conventions="coinche.bots.first.conventions",
        weights=None,
        reference="classique-1",
    ),
    "classique-2": Row(
        level="classique",
        code="coinche.bots.second.classique",
        conventions="coinche.bots.second.conventions",
        weights=None,
        reference="classique-2",
    ),
    "classique-3": Row(
        level="classique",
        code="coinche.bots.second.classique_3",
        conventions="coinche.bots.second.conventions",
        weights=None,
        reference="classique-3",
    ),
    "expert-1": Row(
        level="expert",
        code="coinche.bots.first.expert",
        conventions="coinche.bots.first.conventions",
        weights="expert-1.bin",
        reference="classique-1",
    ),
    "expert-2": Row(
        level="expert",
        code="coinche.bots.second.expert",
        conventions="coinche.bots.second.conventions",
        weights="expert-2.bin",
        reference="classique-2",
    ),
    "expert-3": Row(
        level="expert",
        code="coinche.bots.second.expert_3",
        conventions="coinche.bots.second.conventions",
        weights="expert-2.bin",
        reference="classique-3",
    ),
}
"""A level stands for its last row."""

DEFAULT_LEVEL: Final = "classique"
