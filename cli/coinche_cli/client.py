"""HTTP requests to one site and to no other host, bounded in time and in size."""

import time
from dataclasses import dataclass
from typing import Any, Final, Self

import httpx

from coinche.quoting import quoted

from .failure import CommandError

_TIMEOUT_SECONDS: Final = 20
_MOST_BYTES: Final = 16 * 1024 * 1024


class AnswerError(CommandError):
    """The site was reached, and its answer is not the one expected."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Answer:
    status: int
    headers: httpx.Headers
    content: bytes


class Client:
    def __init__(self, url: str, *, compressed: bool = False) -> None:
        """Compression is off unless asked for, since a few bytes can unpack to gigabytes."""
        self.origin = _origin(url)
        self._compressed = compressed
        headers = {} if compressed else {"Accept-Encoding": "identity"}
        self._http = httpx.Client(base_url=self.origin, headers=headers, timeout=_TIMEOUT_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._http.close()

    def request(self, path: str, *, post: Any = None, cookie: str | None = None) -> Answer:
        """Sends no cookie but the one given."""
        self._http.cookies.clear()
        method, headers = "GET" if post is None else "POST", {"Cookie": cookie} if cookie else {}
        deadline, content = time.monotonic() + _TIMEOUT_SECONDS, bytearray()
        try:
            with self._http.stream(method, path, json=post, headers=headers) as reply:
                for chunk in reply.iter_bytes() if self._compressed else reply.iter_raw():
                    content += chunk
                    if len(content) > _MOST_BYTES or time.monotonic() > deadline:
                        raise AnswerError(f"{path}: the answer does not end")
        except (httpx.ConnectError, httpx.ConnectTimeout, UnicodeError) as error:
            raise CommandError(f"cannot reach {self.origin}: {error}") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise AnswerError(f"{path}: {error}") from None
        return Answer(status=reply.status_code, headers=reply.headers, content=bytes(content))


def _origin(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) <= 65535:
            return url.join("/")
    except (httpx.InvalidURL, ValueError):
        pass
    raise CommandError(f"a site's address is https://HOST or http://HOST, not {quoted(text)}")
