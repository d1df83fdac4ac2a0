import json

import httpx
import pytest

from coinche_api.stores import StoreUnavailableError
from coinche_api.web.backend import Backend
from tests.support.games import bot_game, seed_number
from tests.support.server import serving
from tests.support.site import write_site

pytestmark = pytest.mark.parametrize("store", ["sqlite"], indirect=True)

GAME = bot_game(seed_number(1))
BODY = {"pseudonym": "Zoé", "player_key": "ab" * 16, "game": GAME}


def without(fields, name):
    return {key: value for key, value in fields.items() if key != name}


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"", 400, "invalid_json", "empty"),
        (b"{", 400, "invalid_json", "line 1"),
        (b'{"a": "\xe9"}', 400, "invalid_json", "UTF-8"),
        (b"[" * 16000, 400, "invalid_json", ""),
        (b"[" * 8000 + b"]" * 8000, 400, "invalid_json", "more than 16 deep"),
        (b"[" * 17 + b"]" * 17, 400, "invalid_json", "more than 16 deep"),
        (b"[" * 16 + b"]" * 16, 422, "invalid_request", "object"),
        (b'{"a": 1e999}', 400, "invalid_json", "20 digits"),
        (b"9" * 5000, 400, "invalid_json", "digits"),
        (b'{"a": NaN}', 400, "invalid_json", "NaN"),
        (b'{"date": 1, "date": 2}', 400, "invalid_json", "twice"),
        (b" " * (16 * 1024 + 1), 413, "body_too_large", "16384"),
        (b"null", 422, "invalid_request", "object"),
        ([BODY], 422, "invalid_request", "object"),
        ({}, 422, "invalid_pseudonym", "required"),
        (without(BODY, "game"), 422, "invalid_request", "game"),
        (BODY | {"\ud800": 1}, 422, "invalid_request", ""),
        (BODY | {"player_key": "ab" * 15}, 422, "invalid_request", "player_key"),
        (BODY | {"player_key": "ab" * 16 + "\n"}, 422, "invalid_request", "player_key"),
        (BODY | {"player_key": 5}, 422, "invalid_request", "player_key"),
        (BODY | {"date": 0}, 422, "invalid_request", "date"),
        (BODY | {"date": "2026-13-01"}, 422, "invalid_request", "date"),
        (BODY | {"game": "x"}, 422, "invalid_record", "object"),
        (BODY | {"game": GAME | {"format": 2}}, 422, "unknown_format", "2"),
        (BODY | {"game": GAME | {"bots": "classique"}}, 422, "unknown_bot", "classique-1"),
        (BODY | {"game": GAME | {"seed": "AB" * 16}}, 422, "invalid_seed", "lower-case"),
        (BODY | {"game": GAME | {"decisions": ["pass", 7]}}, 422, "malformed_move", "[1]"),
        (BODY | {"game": GAME | {"decisions": ["JH"]}}, 422, "illegal_move", "[0]"),
        (BODY | {"game": GAME | {"decisions": ["7S"] * 1001}}, 422, "too_many_decisions", "1000"),
    ],
    ids=lambda value: str(value)[:24].encode("ascii", "replace").decode(),
)
def test_a_bad_body_gets_one_error_and_stores_nothing(api, body, status, code, cause):
    answer = api.post("/api/scores", body)
    assert answer.error == (status, code)
    assert cause in answer.message
    assert api.board(board="free")["players"] == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_body_reads_the_same_as_an_editor_saves_it(api, encoding):
    text = json.dumps(BODY, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert api.post("/api/scores", text.encode(encoding)).status == 201
    assert api.board(board="free")["entries"][0]["pseudonym"] == "Zoé"


def test_an_unknown_route_has_the_same_envelope(api):
    assert api.get("/api/nothing").error == (404, "unknown_route")
    assert api.post("/api/nothing", b"{").error == (404, "unknown_route")
    assert api.get("/api/openapi-json").error == (404, "unknown_route")


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("GET", "/api/scores", "POST"),
        ("HEAD", "/api/erase", "POST"),
        ("POST", "/api/daily", "GET, HEAD"),
        ("DELETE", "/api/leaderboard", "GET, HEAD"),
        ("OPTIONS", "/api/standing", "POST"),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(api, method, path, allowed):
    answer = api.call(method, path)
    assert answer.error == (405, "method_not_allowed")
    assert answer.headers["Allow"] == allowed


def test_head_gets_the_headers_of_get_and_no_body(store, clock, tmp_path):
    with serving(Backend(store=store, clock=clock), site=write_site(tmp_path / "site")) as url:
        get, head = (httpx.request(method, f"{url}/api/leaderboard") for method in ("GET", "HEAD"))
    assert (head.status_code, head.content, head.headers) == (200, b"", get.headers)


@pytest.mark.parametrize(
    ("fault", "expected"),
    [(StoreUnavailableError, (503, "store_unavailable")), (KeyError, (500, "internal_error"))],
)
def test_a_fault_of_the_server_is_not_blamed_on_the_request(api, store, fault, expected):
    def fail(*args, **kwargs):
        raise fault("secret detail")

    store.put = fail
    answer = api.send(GAME)
    assert answer.error == expected
    assert "secret" not in answer.message
    assert ("Retry-After" in answer.headers) == (expected[0] == 503)
