"""What the operator may choose, through CDK context. docs/operating.md explains each key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from coinche_api.web.contact import ADDRESS

from . import paths

DEFAULT_STAGE: Final = "prod"
DEFAULT_REQUESTS_PER_SECOND: Final = 500
_DEFAULT_MONTHLY_BUDGET: Final = 10

_COUNT: Final = (r"[1-9][0-9]{0,8}", "a whole number from 1")
_FORMS: Final = {
    "stage": (r"[a-z][a-z0-9-]{0,19}", "up to 20 lower-case letters, digits or hyphens"),
    "table": (r"[\w.-]{3,255}", "a DynamoDB table's name"),
    "domain": (r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+", "one lower-case host name"),
    "certificate": (
        r"arn:aws:acm:us-east-1:[0-9]{12}:certificate/[\w-]+",
        "the ARN of a certificate in us-east-1, the one region that CloudFront takes them from",
    ),
    "alarm_email": (r"[^@\s,]+@[^@\s,]+\.[^@\s,]+", "one e-mail address"),
    "contact": (ADDRESS, "one e-mail address"),
    "monthly_budget": (_COUNT[0], "a whole number of dollars"),
    "daily_bots": (r"[a-z0-9-]+", "a bot's id or level"),
    "scores_per_hour": (r"[0-9]{1,9}", "a whole number, or 0 for no cap"),
    "requests_per_second": _COUNT,
    "shards": (r"[1-9]|1[0-6]", "a number from 1 to 16"),
    "architecture": (r"arm64|x86_64", "arm64 or x86_64"),
    "site": (r".+", "a built site's folder, or none"),
}
KEYS: Final = tuple(key for key in _FORMS if key != "stage")
"""The choices that a stage keeps. `stage` only says which one is meant."""
NEEDS: Final = {"domain": "certificate", "certificate": "domain", "monthly_budget": "alarm_email"}
_FOR_THE_FUNCTIONS: Final = ("daily_bots", "scores_per_hour", "shards")


class SetupError(Exception):
    """Printed as one line, with no traceback."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Domain:
    name: str
    certificate_arn: str


@dataclass(frozen=True, kw_only=True, slots=True)
class Settings:
    stage: str
    adopted_table: str | None
    domain: Domain | None
    alarm_email: str | None
    contact: str | None
    monthly_budget: int
    requests_per_second: int
    architecture: str
    site: Path | None
    variables: dict[str, str]
    """For the functions, which have their own defaults."""


def stack_name(stage: str) -> str:
    return f"coinche-{stage}"


def read_settings(stage: str, given: Mapping[str, str]) -> Settings:
    for key, needed in NEEDS.items():
        if key in given and needed not in given:
            raise SetupError(f"the context '{key}' needs '{needed}' too")
    domain = None
    if "domain" in given:
        domain = Domain(name=given["domain"], certificate_arn=given["certificate"])
    return Settings(
        stage=stage,
        adopted_table=given.get("table"),
        domain=domain,
        alarm_email=given.get("alarm_email"),
        contact=given.get("contact"),
        monthly_budget=int(given.get("monthly_budget", _DEFAULT_MONTHLY_BUDGET)),
        requests_per_second=int(given.get("requests_per_second", DEFAULT_REQUESTS_PER_SECOND)),
        architecture=given.get("architecture", "arm64"),
        site=_site(given.get("site")),
        variables={f"COINCHE_{k.upper()}": given[k] for k in _FOR_THE_FUNCTIONS if k in given},
    )


def checked(key: str, value: object) -> str:
    pattern, meaning = _FORMS[key]
    if not re.fullmatch(pattern, str(value), re.ASCII):
        raise SetupError(f"the context '{key}' is {meaning}, not {value!r}")
    return str(value)


def _site(given: str | None) -> Path | None:
    if given == "none":
        return None
    folder = paths.SITE if given is None else Path(given)
    if not (folder / "index.html").is_file() or not (folder / "assets").is_dir():
        advice = "run `make site`" if given is None else "build it, or drop the choice 'site'"
        raise SetupError(f"{folder} is not a built site: {advice}")
    return folder
