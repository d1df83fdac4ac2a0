"""A stage keeps its choices from one deploy to the next, until someone changes or drops them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Final

from .settings import DEFAULT_STAGE, KEYS, NEEDS, SetupError, checked

FORMAT: Final = 1
METADATA_KEY: Final = "Coinche::Choices"

_REQUESTS: Final = ("drop", "replace")
# The CDK's other keys have a colon in their name.
_OF_THE_CDK: Final = ("cli-telemetry", "acknowledged-issue-numbers")


@dataclass(frozen=True, kw_only=True, slots=True)
class Choices:
    current: dict[str, str] = field(default_factory=dict)
    former: list[str] | None = field(default_factory=list)
    """Each `key=value` that the stage has left behind. None if its stack recorded nothing."""

    def as_metadata(self) -> dict[str, Any]:
        return {"format": FORMAT, "current": self.current, "former": self.former}

    def as_flags(self) -> str:
        return " ".join(f"-c {pair}" for pair in sorted(_pairs(self.current))) or "none"

    def has_left(self, key: str, value: str) -> bool:
        if self.former is None:
            return self.current.get(key, value) != value
        return f"{key}={value}" in self.former


@dataclass(frozen=True, kw_only=True, slots=True)
class Request:
    """What this deploy was told, by `cdk.json` and by its flags."""

    stage: str
    given: dict[str, str]
    in_file: dict[str, str]
    drop: set[str]
    replace: set[str]


def recorded_choices(template: Mapping[str, Any]) -> Choices | None:
    record = template.get("Metadata", {}).get(METADATA_KEY)
    if record is None:
        return None
    if record["format"] != FORMAT:
        raise SetupError(
            f"the stack's choices have format {record['format']}; this version reads {FORMAT}"
        )
    return Choices(current=record["current"], former=record["former"])


def read_request(context: Mapping[str, object], cdk_json: Mapping[str, Any]) -> Request:
    """`context` is the file's, with the flags on top."""
    own = (key for key in context if ":" not in key and key not in _OF_THE_CDK)
    _require_known(own, ["stage", *KEYS, *_REQUESTS])
    in_file = cdk_json.get("context", {})
    if misplaced := sorted(cdk_json.keys() & {"stage", *KEYS}):
        raise SetupError(f"cdk.json has '{misplaced[0]}' outside its 'context'")
    if standing := sorted(in_file.keys() & _REQUESTS):
        raise SetupError(f"'{standing[0]}' is for one deploy: give it as a flag, not in cdk.json")
    drop, replace = (
        {key.strip() for key in str(context.get(name, "")).split(",")} - {""} for name in _REQUESTS
    )
    return Request(
        stage=checked("stage", context.get("stage", DEFAULT_STAGE)),
        given={key: checked(key, context[key]) for key in KEYS if context.get(key) is not None},
        in_file={key: str(in_file[key]) for key in KEYS if in_file.get(key) is not None},
        drop=drop,
        replace=replace,
    )


def settled(deployed: Choices, request: Request) -> Choices:
    _require_known(request.drop | request.replace, [*KEYS, *deployed.current])
    if both := sorted(request.drop & request.given.keys()):
        raise SetupError(f"'{both[0]}' is both dropped and given: take it out of cdk.json or -c")
    _require_a_current_file(deployed, request)
    dropped = request.drop | {key for key, needed in NEEDS.items() if needed in request.drop}
    kept = {key: value for key, value in deployed.current.items() if key not in dropped}
    if newer := sorted(kept.keys() - KEYS):
        raise SetupError(
            f"this version lacks the stack's choice '{newer[0]}': add -c drop={newer[0]} to lose it"
        )
    current = kept | request.given
    seen = {*(deployed.former or ()), *_pairs(deployed.current), *_pairs(request.in_file)}
    return Choices(current=current, former=sorted(seen - _pairs(current)))


def _require_a_current_file(deployed: Choices, request: Request) -> None:
    """An old checkout, or a file that a flag once overrode, asks for nothing."""
    for key, value in request.in_file.items():
        is_in_force = request.given.get(key) == value
        if is_in_force and deployed.has_left(key, value) and key not in request.replace:
            now = f"{key}={deployed.current[key]}" if key in deployed.current else f"no {key}"
            raise SetupError(
                f"cdk.json has {key}={value}, and the deployed stack has {now}:"
                f" correct cdk.json, or add -c replace={key} if the file is right"
            )


def _require_known(keys: Iterable[str], known: list[str]) -> None:
    if unknown := sorted(set(keys) - set(known)):
        close = get_close_matches(unknown[0].lower(), known, n=1)
        advice = f"did you mean '{close[0]}'?" if close else f"the choices are {', '.join(KEYS)}"
        raise SetupError(f"'{unknown[0]}' is not a choice: {advice}")


def _pairs(choices: Mapping[str, str]) -> set[str]:
    return {f"{key}={value}" for key, value in choices.items()}
