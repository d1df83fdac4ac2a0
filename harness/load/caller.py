"""Calls the API as a patient client does, and keeps the figures."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

import httpx

_ATTEMPTS: Final = 8
_BUSY: Final = (429, 503)


class LoadError(Exception):
    """The server gave a wrong answer, or missed a target."""


def expect_equal(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        raise LoadError(f"{what}: found {found}, not {wanted}")


class Caller:
    """Safe to share between threads."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client
        self._lock = threading.Lock()
        self.statuses: Counter[int] = Counter()

    def get(self, route: str, **query: Any) -> Any:
        return self._answer("GET", route, (200,), params=query).json()

    def post(self, route: str, body: object, *, expecting: tuple[int, ...]) -> httpx.Response:
        return self._answer("POST", route, expecting, json=body)

    def post_and_hang_up(self, route: str, body: object) -> None:
        """The answer is lost, and the request may or may not take effect."""
        impatient = httpx.Timeout(60, read=0.001)
        try:
            self._client.post(f"/api/{route}", json=body, timeout=impatient)
        except httpx.ReadTimeout:
            return

    def pages(self, **query: Any) -> Iterator[Any]:
        page = self.get("leaderboard", **query)
        yield page
        while page["next_cursor"]:
            page = self.get("leaderboard", **query, cursor=page["next_cursor"])
            yield page

    def _answer(
        self, method: str, route: str, expecting: tuple[int, ...], **request: Any
    ) -> httpx.Response:
        for _ in range(_ATTEMPTS):
            answer = self._client.request(method, f"/api/{route}", **request)
            with self._lock:
                self.statuses[answer.status_code] += 1
            if answer.status_code not in _BUSY:
                break
            time.sleep(int(answer.headers.get("Retry-After", 1)))
        if answer.status_code not in expecting:
            raise LoadError(f"{method} /api/{route}: {answer.status_code} {answer.text}")
        return answer
