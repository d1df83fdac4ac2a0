"""Which of a backup's entries are missing, and putting one back."""

from datetime import datetime
from functools import partial

from ..boards import calendar, day_of_board
from ..clubs import past
from ..moderation.rules import Rules
from ..players.erasing import bar_on
from ..players.merging import worth
from ..stores import Entry, Store
from ..stores.contents import Contents, Held
from .fates import Fates


def absent_from(other: Contents, contents: Contents) -> list[Held]:
    """The entries that the other has under no key."""
    games = {(each.board, each.sent_at, each.game) for each in other.entries.values()}
    return [e for e in contents.entries.values() if (e.board, e.sent_at, e.game) not in games]


def is_outranked(entry: Held, held: Held | None) -> bool:
    """By the boards' rules. Of two games sent in one microsecond, the live one is spoilt."""
    if held is None or (held.sent_at == entry.sent_at and held.game != entry.game):
        return False
    return worth(held) >= worth(entry)


def drop(store: Store, later: Held, began: datetime) -> bool:
    """It leaves no bar, since nothing says that its player did wrong."""
    entry = store.entry(later.board, later.player)
    if entry is None or entry.sent_at > calendar.microseconds(began):
        return False
    if day := day_of_board(entry.board):
        past.rewrite(store, entry.player, partial(past.without_game, day=day, score=entry.score))
    store.remove(entry)
    return True


def put_back(store: Store, saved: Entry, fates: Fates, bans: Rules, now: datetime) -> Entry | None:
    """The entry as it came back. None if it was undone, or has given way to another."""
    board, keys = saved.board, fates.keys_of(saved.player, saved.sent_at)
    entry = fates.as_now(saved, saved.sent_at)
    if (
        entry is None
        or fates.was_removed(saved.player, board, saved.sent_at)
        or bans.bans(board, saved.record)
    ):
        if until := bar_on(board, now):
            store.bar(board, (entry or saved).player, until)
        return None
    rivals = {key: store.entry(board, key) for key in keys}
    if any(is_outranked(Held.of(entry), Held.of(each)) for each in rivals.values() if each):
        return None
    return entry if store.put(entry, replacing=rivals.get(entry.player)) else None
