"""Requests to the site under check, and what is expected of their answers."""

from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from coinche.quoting import quoted
from coinche_api.web.models import Failure

from ..client import AnswerError, Client

Model = TypeVar("Model", bound=BaseModel)


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise AnswerError(problem)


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
            raise AnswerError(f"{self.path}: the answer is not this API's JSON") from None


class LiveSite(Client):
    def __init__(self, url: str) -> None:
        super().__init__(url, compressed=True)

    def fetch(
        self, path: str, *, status: int = 200, post: Any = None, cookie: str | None = None
    ) -> Reply:
        answer = self.request(path, post=post, cookie=cookie)
        expect(answer.status == status, f"{path}: {answer.status}, not {status}")
        return Reply(path=path, headers=answer.headers, content=answer.content)

    def expect_refusal(self, path: str, status: int, code: str, *, post: Any = None) -> None:
        reply = self.fetch(path, status=status, post=post)
        sent = reply.parsed(Failure).error.code
        expect(sent == code, f"{path}: refused as {quoted(sent)}, not '{code}'")
        reply.expect_in("Cache-Control", "no-store")
