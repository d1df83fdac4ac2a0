"""Requests to the site under check, and to no other host."""

import time
from dataclasses import dataclass
from typing import Any, Final, Self, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from coinche.errors import quoted

from ..failure import CommandError

Model = TypeVar("Model", bound=BaseModel)

_TIMEOUT_SECONDS: Final = 20
_MOST_BYTES: Final = 16 * 1024 * 1024


class CheckError(Exception):
    """One thing is wrong with the site. The other checks go on."""


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise CheckError(problem)


@dataclass(frozen=True, kw_only=True, slots=True)
class Reply:
    path: str
    headers: httpx.Headers
    content: bytes

    def header(self, name: str) -> str:
        return str(self.headers.get(name, ""))

    def expect_in(self, name: str, part: str) -> None:
        value = self.header(name)
        expect(part in value, f"{self.path}: {name} should have '{part}', and is {quoted(value)}")

    def parsed(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self.content)
        except ValidationError:
            raise CheckError(f"{self.path}: the answer is not this API's JSON") from None


class LiveSite:
    def __init__(self, url: str) -> None:
        self.origin = _origin(url)
        self._client = httpx.Client(base_url=self.origin, timeout=_TIMEOUT_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._client.close()

    def fetch(self, path: str, *, status: int = 200, post: Any = None) -> Reply:
        deadline, content = time.monotonic() + _TIMEOUT_SECONDS, bytearray()
        try:
            with self._client.stream("GET" if post is None else "POST", path, json=post) as reply:
                expect(reply.status_code == status, f"{path}: {reply.status_code}, not {status}")
                for chunk in reply.iter_bytes():
                    content += chunk
                    in_bounds = len(content) <= _MOST_BYTES and time.monotonic() < deadline
                    expect(in_bounds, f"{path}: the answer does not end")
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise CommandError(f"cannot reach {self.origin}: {error}") from None
        except httpx.HTTPError as error:
            raise CheckError(f"{path}: {error}") from None
        return Reply(path=path, headers=reply.headers, content=bytes(content))


def _origin(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text.strip())
        if url.scheme in ("http", "https") and url.host and (url.port or 0) <= 65535:
            return url.join("/")
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise CommandError(f"a site's address is https://HOST or http://HOST, not {quoted(text)}")
