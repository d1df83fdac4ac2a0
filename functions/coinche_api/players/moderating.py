"""What the operator does to an entry or to a player's pseudonym."""

from datetime import datetime
from functools import partial

from ..boards import day_of_board
from ..clubs import past
from ..stores import Store
from .erasing import take_off
from .naming import hide_name
from .notes import note_removal
from .steps import until_done


def remove_entry(store: Store, board: str, player: str, now: datetime) -> None:
    """It alone recounts a club's finished month."""
    while entry := store.entry(board, player):
        note_removal(store, player, board, entry.sent_at)
        if day := day_of_board(board):
            past.rewrite(store, player, partial(past.without_game, day=day, score=entry.score))
        take_off(store, entry, now)


def set_hidden(store: Store, player: str, hidden: bool) -> int:
    """Hides or shows the player's pseudonym everywhere, and returns their number of entries."""
    until_done(partial(hide_name, store, player, hidden))
    return len(store.entries_of(player, ""))
