import json
import unicodedata

import pytest

from coinche_api.stores import StoreUnavailableError
from tests.support.games import bot_game, seed_number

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


@pytest.mark.parametrize(
    "name",
    ["Zoé", "D'Artagnan", "Jean-Noël", "李雷", "👩\u200d🌾", "می\u200cنو", "<b>x</b>", "é" * 20],
)
def test_a_real_name_is_stored_trimmed_and_composed(api, name):
    assert api.send(GAME, pseudonym=f" {unicodedata.normalize('NFD', name)}\n").status == 201
    assert api.board(board="free")["entries"][0]["pseudonym"] == name


@pytest.mark.parametrize(
    "name",
    [
        *("", " a ", "a" * 21, 12, None),
        *("a\nb", "a\x1b[2J", "\u202eab", "a\u200bb", "\u3164\u3164", "a\ud800"),
        *("\ufe0f\ufe0f", "x" + "\u0301" * 9),
    ],
    ids=ascii,
)
def test_a_blank_or_deceptive_name_is_refused(api, name):
    assert api.send(GAME, pseudonym=name).error == (422, "invalid_pseudonym")


def test_an_unknown_route_has_the_same_envelope(api):
    assert api.get("/api/nothing").error == (404, "unknown_route")
    assert api.get("/api/scores").error == (404, "unknown_route")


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
