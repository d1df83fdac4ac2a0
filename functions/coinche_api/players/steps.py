"""A long history is changed a batch at a time, to hold nobody up and outlast no timeout."""

from collections.abc import Callable
from http import HTTPStatus

from ..errors import ApiError
from ..stores import Entry, Store


class UnfinishedError(ApiError):
    """Not a 2xx, which a caller would take for the end, nor a 5xx, which would raise an alarm."""

    def __init__(self, left: int) -> None:
        message = f"part is done, and {left} entries are left; send the same request again"
        status, headers = HTTPStatus.TOO_MANY_REQUESTS, {"Retry-After": "0"}
        super().__init__(status, "unfinished", message, headers=headers)


def change_some(store: Store, entries: list[Entry], changed: Callable[[Entry], object]) -> int:
    """Changes one batch, and returns how many are left. The latest are in sight, and go first."""
    if not entries:
        return 0
    with store.batch() as most:
        for entry in sorted(entries, key=lambda each: -each.sent_at)[:most]:
            changed(entry)
    return max(0, len(entries) - most)


def until_done(step: Callable[[], object]) -> None:
    """For the operator's commands, which have no timeout."""
    while True:
        try:
            step()
        except UnfinishedError:
            continue
        return
