"""A game record: a seed, the bots' id and the player's decisions."""

from dataclasses import dataclass
from typing import Final

from .bots import exact_bot_id
from .deal import Move, well_formed
from .errors import CoincheError, MoveError
from .game import checked_seed
from .quoting import quoted

FORMAT: Final = 1
MAX_DECISIONS: Final = 1000

_FIELDS: Final = ("format", "seed", "bots", "decisions")


@dataclass(frozen=True, kw_only=True, slots=True)
class Record:
    seed: str
    bots: str
    decisions: tuple[Move, ...]
    """All of South's moves in order, forced ones included."""


def record_to_json(record: Record) -> dict[str, object]:
    decisions = list(record.decisions)
    return {"format": FORMAT, "seed": record.seed, "bots": record.bots, "decisions": decisions}


def record_from_json(data: object) -> Record:
    """Checks a parsed JSON value. Whether its moves are legal is for the replay to say."""
    if not isinstance(data, dict):
        raise _invalid(f"a record is a JSON object, not {quoted(data)}")
    # The format comes first, since another format may have other fields.
    version = data.get("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        message = f"unknown record format {quoted(version)}: this version reads format {FORMAT}"
        raise CoincheError("unknown_format", message)
    for field in _FIELDS:
        if field not in data:
            raise _invalid(f"the record has no '{field}'")
    for field in sorted(data):
        if field not in _FIELDS:
            raise _invalid(f"the record has an unknown field {quoted(field)}")
    return Record(
        seed=checked_seed(data["seed"]),
        bots=exact_bot_id(data["bots"]),
        decisions=_checked_decisions(data["decisions"]),
    )


def _checked_decisions(decisions: object) -> tuple[Move, ...]:
    if not isinstance(decisions, list):
        raise _invalid(f"'decisions' is a list of moves, not {quoted(decisions)}")
    if len(decisions) > MAX_DECISIONS:
        message = f"a record holds at most {MAX_DECISIONS} decisions, not {len(decisions)}"
        raise CoincheError("too_many_decisions", message)
    for index, move in enumerate(decisions):
        try:
            well_formed(move)
        except MoveError as error:
            error.locate("decisions", index)
            raise
    return tuple(decisions)


def _invalid(message: str) -> CoincheError:
    return CoincheError("invalid_record", message)
