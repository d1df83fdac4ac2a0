"""`openapi-1.json` is what the first release promised. The API may add to it, and nothing else."""

import json
from pathlib import Path

import pytest

from coinche_api.web.backend import Backend
from tests.support.api import Api
from tests.support.openapi_changes import breaks


def promised():
    return json.loads(Path(__file__).with_name("openapi-1.json").read_text("utf-8"))


def changed(path, value):
    """The promise, with the value at a path replaced or, for None, taken out."""
    document = promised()
    *parents, last = path.split()
    place = document if parents[0] == "paths" else document["components"]["schemas"]
    for step in parents:
        place = place[int(step) if isinstance(place, list) else step]
    if value is None:
        del place[last]
    else:
        place[last] = value
    return document


def test_the_api_keeps_its_promise():
    assert breaks(promised(), Api(Backend(store=None)).get("/api/openapi.json").json) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paths /api/new", {"get": {"responses": {}}}),
        ("Row properties country", {"type": "string"}),
        ("Submission properties note", {"type": "string"}),
        ("Submission required", ["game"]),
        ("GameRecord properties bots enum", ["classique-1", "expert-1", "expert-2"]),
        ("paths /api/rank get parameters 1 schema maximum", 10**5),
    ],
)
def test_an_addition_breaks_nothing(path, value):
    assert breaks(promised(), changed(path, value)) == []


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("paths /api/record", None, "get /api/record 200: gone"),
        ("paths /api/scores post responses 409", None, "post /api/scores 409: gone"),
        ("Row properties tag", None, "get /api/leaderboard 200.entries[].tag: gone"),
        ("Row properties rank type", "string", "post /api/standing 200.entry.rank: retyped"),
        ("Verdict properties best", {"anyOf": [{"type": "integer"}, {"type": "null"}]}, "retyped"),
        ("Erasure required", [], "erased: no longer required"),
        ("Submission required", ["date"], "body.date: now required"),
        ("Submission properties date", None, "body.date: gone"),
        ("GameRecord properties bots enum", ["expert-1"], "body.game.bots: other limits"),
        ("paths /api/rank get parameters 1 schema maximum", 99, "query.score: other limits"),
        ("paths /api/leaderboard get parameters 0 schema default", "free", "another default"),
    ],
)
def test_a_removal_or_a_retyping_is_found(path, value, cause):
    assert any(found.endswith(cause) for found in breaks(promised(), changed(path, value)))
