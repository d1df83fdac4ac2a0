import json

import pytest

from tests.support.games import bot_game, score_of_record, seed_number

_BY_SCORE = {score_of_record(game): game for game in (bot_game(seed_number(n)) for n in range(8))}
LOW, MIDDLE, HIGH = [_BY_SCORE[score] for score in sorted(_BY_SCORE)[-3:]]


@pytest.fixture
def four_players(api):
    for player, game in enumerate([MIDDLE, LOW, HIGH, MIDDLE]):
        api.send(game, player=player)


@pytest.mark.usefixtures("four_players")
@pytest.mark.parametrize("limit", [1, 2, 3, 4, 100])
def test_equal_scores_share_a_rank_across_pages_and_the_earlier_comes_first(api, limit):
    rows, query = [], {"board": "free", "limit": limit}
    while True:
        page = api.board(**query)
        assert page["players"] == 4
        assert 1 <= len(page["entries"]) <= limit
        rows += page["entries"]
        if page["next_cursor"] is None:
            break
        query["cursor"] = page["next_cursor"]
    assert [(row["rank"], row["pseudonym"]) for row in rows] == [
        (1, "Joueur 2"),
        (2, "Joueur 0"),
        (2, "Joueur 3"),
        (4, "Joueur 1"),
    ]


def test_an_untouched_board_is_empty(api):
    assert api.board() == {"entries": [], "players": 0, "next_cursor": None}


@pytest.mark.usefixtures("four_players")
def test_a_level_and_its_bot_id_name_the_same_board(api):
    assert api.board(board="free", level="classique-1") == api.board(board="free")


def test_namesakes_differ_by_their_tag_and_no_key_is_shown(api):
    keys = ["ab" * 16, "cd" * 16]
    for key in keys:
        api.send(LOW, pseudonym="Zoé", player_key=key)
    assert api.send(LOW, player_key=keys[0].upper()).status == 200
    rows = api.board(board="free")["entries"]
    assert len({row["tag"] for row in rows}) == len({row["id"] for row in rows}) == 2
    assert {len(row["tag"]) for row in rows} == {10}
    assert not any(key[:10] in json.dumps(rows) for key in keys)


@pytest.mark.usefixtures("four_players")
def test_a_player_finds_their_own_row_with_their_key(api):
    mine = api.post("/api/standing", {"board": "free", "player_key": f"{1:032x}"}).json
    assert mine == {"entry": api.board(board="free")["entries"][3], "players": 4}
    absent = api.post("/api/standing", {"board": "free", "player_key": "f" * 32}).json
    assert absent == {"entry": None, "players": 4}


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"board": "weekly"}, (422, "invalid_request")),
        ({"limit": 0}, (422, "invalid_request")),
        ({"limit": 101}, (422, "invalid_request")),
        ({"limit": "ten"}, (422, "invalid_request")),
        ({"date": "hier"}, (422, "invalid_request")),
        ({"month": "2026-06"}, (422, "invalid_request")),
        ({"board": "free", "date": "2026-06-15"}, (422, "invalid_request")),
        ({"board": "free", "month": "2026-13"}, (422, "invalid_request")),
        ({"board": "free", "level": "genius"}, (422, "unknown_bot")),
        ({"cursor": "abc"}, (422, "invalid_cursor")),
        ({"cursor": "é"}, (422, "invalid_cursor")),
        ({"date": "2026-06-16"}, (404, "unknown_day")),
        ({"board": "free", "month": "2026-07"}, (404, "unknown_month")),
    ],
)
def test_a_bad_query_is_refused_and_never_clamped(api, query, expected):
    assert api.get("/api/leaderboard", **query).error == expected


@pytest.mark.usefixtures("four_players")
def test_a_cursor_serves_only_its_own_board(api):
    cursor = api.board(board="free", limit=1)["next_cursor"]
    assert api.get("/api/leaderboard", cursor=cursor).error == (422, "invalid_cursor")


def test_the_openapi_document_covers_every_route_and_resolves(api):
    document = api.get("/api/openapi.json").json
    assert {"/api/daily", "/api/scores", "/api/leaderboard"} <= set(document["paths"])
    outcomes = set(document["paths"]["/api/scores"]["post"]["responses"])
    assert {"200", "201", "409", "410", "413", "422"} <= outcomes
    parameters = document["paths"]["/api/leaderboard"]["get"]["parameters"]
    assert next(p["schema"]["maximum"] for p in parameters if p["name"] == "limit") == 100
    references = json.dumps(document).split('"#/components/schemas/')[1:]
    assert {text.split('"')[0] for text in references} == set(document["components"]["schemas"])
