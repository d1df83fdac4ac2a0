"""The stack on an emulator: real templates, roles, functions and layers, but no CDN."""

import json

import pytest
from botocore.exceptions import ClientError

from coinche_api.handlers.submit import submit
from coinche_api.moderation.rules import Rules
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.models import Submission
from coinche_cli.main import main
from harness.events import event
from tests.support.dynamo import create_table
from tests.support.field import DATE, DAY, daily_game, expected_field
from tests.support.games import bot_game, careless_game, score_of_record, seed_number
from tests.support.rush import NOON, check_a_rush


def send(api, game, player, **fields):
    body = {"pseudonym": f"Zoé {player}", "player_key": f"{player:032x}", "game": game}
    return api.post("/api/scores", json=body | fields)


def board(api, **query):
    return api.get("/api/leaderboard", params=query).raise_for_status().json()


def test_every_resource_is_made_and_the_sites_address_is_given(stage):
    assert {each["ResourceStatus"] for each in stage.resources()} == {"CREATE_COMPLETE"}
    assert stage.outputs["SiteUrl"].startswith("https://")


def test_the_api_answers_only_the_cdn(stage):
    with stage.api() as api:
        del api.headers["X-Origin-Secret"]
        for answer in (api.get("/api/daily"), api.get("/api/leaderboard"), api.post("/api/erase")):
            assert (answer.status_code, answer.json()["error"]["code"]) == (403, "forbidden")


def test_each_function_answers_for_its_routes(stage):
    with stage.api() as api:
        assert "/api/erase" in api.get("/api/openapi.json").json()["paths"]
        assert api.get("/api/nothing").json()["error"]["code"] == "unknown_route"
        assert api.get("/api/leaderboard?limit=0").status_code == 422


def test_an_expert_game_is_replayed_with_the_layers_weights_and_numpy(stage):
    game = bot_game(seed_number(1), bots="expert")
    with stage.api("192.0.2.2") as api:
        answer = send(api, game, 1)
        assert (answer.status_code, answer.json()["score"]) == (201, score_of_record(game))
        assert board(api, board="free", level="expert")["players"] == 1


def test_the_gateway_sets_a_cookie_that_gives_the_key_back_until_its_player_is_erased(stage):
    key = {"player_key": f"{0xC00C1E:032x}"}
    with stage.api("192.0.2.5") as api:
        created = api.post("/api/clubs", json=key | {"name": "Café", "pseudonym": "Zoé"})
        held, *attributes = created.headers["Set-Cookie"].split("; ")
        assert {"HttpOnly", "Secure", "Path=/api/player/recall"} <= set(attributes)

        def recalled():
            # The emulator's gateway leaves out the event's `cookies`, which AWS's fills in.
            sent = event("/api/player/recall", {}) | {
                "headers": dict(api.headers),
                "cookies": [held],
            }
            answer = stage.client("lambda").invoke(
                FunctionName=stage.physical_id("FunctionsLeaderboardFunction"),
                Payload=json.dumps(sent),
            )
            return json.loads(json.load(answer["Payload"])["body"])

        assert recalled() == {"player_keys": [key["player_key"]]}
        assert api.post("/api/player", json=key).json()["pseudonym"] == "Zoé"
        assert "Max-Age=0" in api.post("/api/erase", json=key).headers["Set-Cookie"]
        assert recalled() == {"player_keys": []}


def test_an_address_is_capped_and_neither_stored_nor_logged(stage):
    game, address = bot_game(seed_number(1)), "198.51.100.77"
    with stage.api(address) as api, stage.api("192.0.2.3") as other:
        # Eleven, since the clock's hour may turn once meanwhile.
        answers = [send(api, game, 0xABCDEF00 + player) for player in range(11)]
        assert [answer.status_code for answer in answers[:5]] == [201] * 5
        refused = next(answer for answer in answers if answer.status_code == 429)
        assert 0 < int(refused.headers["Retry-After"]) <= 3600
        assert send(other, game, 2).status_code == 201

    items = stage.client("dynamodb").scan(TableName=stage.outputs["TableName"])["Items"]
    assert {"expires" in item for item in items if "address#" in item["pk"]["S"]} == {True}
    group = stage.physical_id("FunctionsSubmitLogs")
    logs = str(stage.client("logs").filter_log_events(logGroupName=group)["events"])
    assert "ScoresStored" in logs
    assert "POST /api/scores" in logs
    for private in (address, f"{0xABCDEF00:032x}"):
        assert private not in logs + str(items)


@pytest.mark.parametrize(
    ("function", "refused"),
    [
        ("Leaderboard", ["put_item", "update_item", "delete_item", "scan"]),
        ("Seed", ["update_item", "delete_item", "scan"]),
        ("Submit", ["scan"]),
    ],
)
def test_a_role_is_refused_what_its_function_does_not_use(stage, function, refused):
    name = stage.physical_id(f"Functions{function}Function")
    role = stage.client("lambda").get_function_configuration(FunctionName=name)["Role"]
    keys = stage.client("sts").assume_role(RoleArn=role, RoleSessionName="test")["Credentials"]
    dynamodb = stage.client(
        "dynamodb",
        aws_access_key_id=keys["AccessKeyId"],
        aws_secret_access_key=keys["SecretAccessKey"],
        aws_session_token=keys["SessionToken"],
    )
    table, key = stage.outputs["TableName"], {"pk": {"S": "day#0"}, "sk": {"S": "day"}}
    assert "Item" not in dynamodb.get_item(TableName=table, Key=key)
    for operation in refused:
        fields = {"put_item": {"Item": key}, "scan": {}}.get(operation, {"Key": key})
        with pytest.raises(ClientError, match="AccessDenied"):
            getattr(dynamodb, operation)(TableName=table, **fields)


def test_sixteen_writers_on_a_failing_table_leave_each_score_once_at_its_rank(stage):
    dynamodb = stage.client("dynamodb")
    check_a_rush(dynamodb, create_table(dynamodb), players=100, shards=1)


def test_a_closed_day_is_public(stage):
    """The emulator's clock cannot be set, so the day is written straight to the stack's table."""
    store = DynamoStore(Table(stage.outputs["TableName"], stage.client("dynamodb")))
    store.open_day(DAY)
    for player in (2, 3):
        fields = {"pseudonym": "Zoé", "player_key": f"{player:032x}", "date": DATE}
        submit(store, Submission(**fields, game=daily_game(player)), NOON, None, Rules())
    with stage.api() as api:
        field = api.get("/api/field", params={"date": DATE}).json()
        assert expected_field([2, 3]).items() <= field.items()
        best = board(api, date=DATE)["entries"][0]
        assert api.get("/api/record", params={"id": best["id"]}).json() == daily_game(3)
        assert api.get("/api/entry", params={"id": best["id"]}).json()["entry"] == best
        rank = api.get("/api/rank", params={"date": DATE, "score": best["score"] - 1}).json()
        assert (rank["rank"], rank["players"]) == (2, 2)


def test_a_day_is_played_moderated_and_kept_through_a_second_deploy(stage, monkeypatch):
    with stage.api("192.0.2.4") as api:
        day = api.get("/api/daily").json()
        date = day["date"]
        games = [
            bot_game(day["seed"], day["bots"]),
            *(careless_game(day["seed"], salt, bots=day["bots"]) for salt in (1, 2, 3)),
        ]
        for player, game in enumerate(games):
            assert send(api, game, player + 10, date=date).status_code == 201
        assert send(api, games[0], 10, date=date).status_code == 200
        assert send(api, games[1], 10, date=date).status_code == 409
        rows = board(api, date=date)["entries"]
        assert [row["score"] for row in rows] == sorted(map(score_of_record, games), reverse=True)
        cursor = board(api, date=date, limit=1)["next_cursor"]
        assert board(api, date=date, cursor=cursor)["entries"] == rows[1:]

        field = api.post("/api/field", json={"player_key": f"{10:032x}", "date": date}).json()
        assert (field["players"], field["deals"][0]["players"]) == (4, 4)
        secret = ("/api/field", {"date": date}), ("/api/record", {"id": rows[0]["id"]})
        for path, query in secret:
            assert api.get(path, params=query).json()["error"]["code"] == "day_open"

        assert api.post("/api/erase", json={"player_key": f"{13:032x}"}).json() == {"erased": 1}
        first = board(api, date=date)["entries"][0]["id"]
        monkeypatch.setenv("AWS_ENDPOINT_URL", stage.endpoint)
        table = stage.outputs["TableName"]
        monkeypatch.setattr("sys.argv", ["coinche", "admin", "remove", first, "--table", table])
        assert main() == 0
        before = board(api, date=date)
        assert (before["players"], before["entries"][0]["rank"]) == (2, 1)

    stage.deploy(daily_bots="expert", shards=2, drop="scores_per_hour")
    seed = stage.physical_id("FunctionsSeedFunction")
    variables = stage.client("lambda").get_function_configuration(FunctionName=seed)["Environment"]
    assert variables["Variables"]["COINCHE_DAILY_BOTS"] == "expert"
    with stage.api("192.0.2.4") as api:
        assert api.get("/api/daily", params={"date": date}).json() == day
        assert board(api, date=date) == before
        for player in range(20, 26):
            assert send(api, games[0], player, date=date).status_code == 201
        assert len(board(api, date=date)["entries"]) == 8
        field = api.post("/api/field", json={"player_key": f"{20:032x}", "date": date}).json()
        assert (field["players"], field["deals"][0]["players"]) == (8, 8)


def test_a_destroyed_stage_leaves_its_table_for_another_to_adopt(stage, new_stage):
    """The same account holds `stage` all along."""
    destroyed, heir = new_stage(), new_stage()
    destroyed.deploy(stage="old")
    with destroyed.api() as api:
        assert send(api, bot_game(seed_number(2)), 1).status_code == 201
        before = board(api, board="free")
    destroyed.cdk("destroy", "--force", stage="old")
    heir.deploy(stage="new", table=destroyed.outputs["TableName"])
    with heir.api() as api:
        assert board(api, board="free") == before
        assert send(api, bot_game(seed_number(2)), 2).json()["players"] == 2
    stacks = stage.client("cloudformation").describe_stacks()["Stacks"]
    standing = {each["StackName"] for each in stacks if each["StackStatus"] != "DELETE_COMPLETE"}
    assert standing == {"CDKToolkit", "coinche-prod", "coinche-new"}
