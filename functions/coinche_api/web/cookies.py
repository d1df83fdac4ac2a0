"""The cookie that keeps a key when a browser clears its storage, as Safari does after seven days.

Browsers send it to one route, which gives the key back. It authorises nothing else. Each person who
shares a browser has their own, so that erasing one leaves the others.
"""

import re
from datetime import datetime
from typing import Final

from aws_lambda_powertools.shared.cookies import Cookie, SameSite

from ..boards import calendar
from ..names import player_of, tag_of
from .backend import Backend
from .http import Event
from .paths import RECALL_PATH

_LIFE_SECONDS: Final = 400 * 24 * 3600
"""The most that browsers allow. Each visit renews it."""
_MOST_RECALLED: Final = 10
# The format's version, the key, and when it was last used.
_COOKIE: Final = re.compile(r"coinche-[0-9a-f]+=1\.([0-9a-f]{32})\.([0-9]{1,17})")


def keeping(backend: Backend, event: Event, key: str, now: datetime) -> Cookie:
    value = f"1.{key.lower()}.{calendar.microseconds(now)}"
    return _cookie(backend, event, key, value, _LIFE_SECONDS)


def clearing(backend: Backend, event: Event, key: str) -> Cookie:
    return _cookie(backend, event, key, "", -1)


def keys_in(event: Event) -> list[str]:
    """The last used first."""
    found = filter(None, map(_COOKIE.fullmatch, event.get("cookies") or ()))
    return [each[1] for each in sorted(found, key=lambda each: -int(each[2]))][:_MOST_RECALLED]


def _cookie(backend: Backend, event: Event, key: str, value: str, seconds: int) -> Cookie:
    headers = event["headers"]
    # Over plain HTTP a browser would drop a Secure cookie. A CDN takes HTTPS alone.
    is_secure = (
        backend.origin_secret is not None
        or headers.get("x-forwarded-proto") == "https"
        or headers.get("origin", "").startswith("https:")
    )
    return Cookie(
        name=f"coinche-{tag_of(player_of(key))}",
        value=value,
        path=RECALL_PATH,
        secure=is_secure,
        http_only=True,
        max_age=seconds,
        same_site=SameSite.STRICT_MODE,
    )
