import base64
import json
from dataclasses import dataclass

import pytest

from coinche_api import leaderboard, seed, submit
from coinche_api.backend import Backend
from coinche_api.http import Function
from coinche_api.stores.sqlite import SqliteStore
from tests.support.clock import Clock


@dataclass
class Answer:
    status: int
    headers: dict
    json: dict

    @property
    def error(self):
        assert set(self.json) == {"error"}
        assert set(self.json["error"]) == {"code", "message"}
        return self.status, self.json["error"]["code"]

    @property
    def message(self):
        return self.json["error"]["message"]


class Api:
    """Calls the three handlers with API Gateway events."""

    def __init__(self, backend):
        self.functions = {
            "/api/daily": Function(seed.add_routes, backend),
            "/api/scores": Function(submit.add_routes, backend),
        }
        self.default = Function(leaderboard.add_routes, backend)

    def call(self, method, path, query=None, body=b""):
        http = {"method": method, "path": path, "sourceIp": "192.0.2.1"}
        event = {
            "version": "2.0",
            "rawPath": path,
            "headers": {},
            "queryStringParameters": {name: str(value) for name, value in (query or {}).items()},
            "requestContext": {"stage": "$default", "http": http},
            "body": base64.b64encode(body).decode(),
            "isBase64Encoded": True,
        }
        result = self.functions.get(path, self.default)(event, None)
        return Answer(result["statusCode"], result["headers"], json.loads(result["body"]))

    def get(self, path, **query):
        return self.call("GET", path, query)

    def post(self, path, body):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.call("POST", path, body=content)

    def send(self, game, player=1, **fields):
        body = {"pseudonym": f"Joueur {player}", "player_key": f"{player:032x}", "game": game}
        return self.post("/api/scores", body | fields)

    def board(self, **query):
        return self.get("/api/leaderboard", **query).json


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path):
    store = SqliteStore(tmp_path / "scores.sqlite")
    yield store
    store.close()


@pytest.fixture
def api(store, clock):
    return Api(Backend(store=store, clock=clock))


@pytest.fixture
def today(api):
    return api.get("/api/daily").json
