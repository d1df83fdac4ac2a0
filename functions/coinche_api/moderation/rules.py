"""What the operator has added to the screening, in one document that each function copies."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Final

from coinche.record import Record

from ..stores import Store, StoreUnavailableError, Swap
from .names import NameScreen

FORMAT: Final = 1
KEPT_FOR: Final = timedelta(seconds=10)

RULES: Final = "site#rules"


@dataclass(frozen=True, kw_only=True)
class Rules:
    added_words: list[str] = field(default_factory=list)
    allowed_words: list[str] = field(default_factory=list)
    banned: dict[str, list[str]] = field(default_factory=dict)
    """By board, the fingerprints of the records that it refuses."""

    @cached_property
    def names(self) -> NameScreen:
        return NameScreen(self.added_words, self.allowed_words)

    def bans(self, board: str, record: Record) -> bool:
        return fingerprint_of(record) in self.banned.get(board, ())


class RulesCopy:
    """Read at most every few seconds, so that screening adds no read to a request."""

    def __init__(self) -> None:
        self._rules = Rules()
        self._read_at: datetime | None = None

    def of(self, store: Store, now: datetime) -> Rules:
        if self._read_at is None or abs(now - self._read_at) >= KEPT_FOR:
            rules, self._read_at = read_rules(store), now
            # An equal one keeps its compiled patterns.
            self._rules = self._rules if rules == self._rules else rules
        return self._rules


def fingerprint_of(record: Record) -> str:
    return hashlib.sha256(
        " ".join((record.seed, record.bots, *record.decisions)).encode()
    ).hexdigest()[:16]


def read_rules(store: Store) -> Rules:
    return _from_text(store.documents.read([RULES]).get(RULES))


def change_rules(store: Store, changed: Callable[[Rules], Rules]) -> Rules:
    while True:
        before = store.documents.read([RULES]).get(RULES)
        rules = changed(_from_text(before))
        after = json.dumps({"format": FORMAT, **asdict(rules)}, separators=(",", ":"))
        if store.documents.swap([Swap(name=RULES, before=before, after=after)]):
            return rules


def _from_text(text: str | None) -> Rules:
    fields = json.loads(text) if text else {"format": FORMAT}
    if (found := fields.pop("format")) != FORMAT:
        raise StoreUnavailableError(f"the rules have format {found}; this version reads {FORMAT}")
    return Rules(**fields)
