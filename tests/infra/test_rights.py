"""The emulator ignores `dynamodb:LeadingKeys`, so the handlers' calls meet the roles here."""

import json
from fnmatch import fnmatchcase

import pytest

from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.backend import Backend
from coinche_api.web.paths import SEED_PATH, WRITING_PATHS
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.clubs import ask, club_of, id_of, key_of
from tests.support.dynamo import Between
from tests.support.games import bot_game, seed_number
from tests.support.stores import moto_table


class Needs(Between):
    """Gathers what IAM would be asked: a call's actions, whether on the index, and its keys."""

    def __init__(self, client):
        super().__init__(client)
        self.needed = set()

    def call(self, operation, **request):
        if operation == "transact_write_items":
            parts = [(f"{k}Item", v) for each in request["TransactItems"] for k, v in each.items()]
        else:
            parts = [(operation.title().replace("_", ""), request)]
        keys = [
            (each.get("Key") or each.get("Item") or {"pk": {"S": ""}})["pk"]["S"]
            for _, each in parts
        ]
        self.needed.add(
            (frozenset(f"dynamodb:{a}" for a, _ in parts), "IndexName" in request, frozenset(keys))
        )
        return super().call(operation, **request)


class Routed(Api):
    """Gives each function a client of its own, and fails on any refusal."""

    def __init__(self, name, spies, clock):
        self.called = set()
        self._apis = {
            function: Api(Backend(store=DynamoStore(Table(name, spy), shards=16), clock=clock))
            for function, spy in spies.items()
        }

    def call(self, method, path, query=None, body=b""):
        routes = {SEED_PATH: "Seed", **dict.fromkeys(WRITING_PATHS, "Submit")}
        answer = self._apis[routes.get(path, "Leaderboard")].call(method, path, query, body)
        assert answer.status in (200, 201), (path, answer.json)
        self.called.add(path)
        return answer


def use_every_route(api, clock):
    club = club_of(api, 1, 2, 3, 4)
    clock.set("2026-06-16T12:00:00+02:00")
    day = api.get("/api/daily").json
    about, first = {"club": club["club"]}, {"player_key": key_of(1)}
    for player in (1, 2):
        api.send(bot_game(day["seed"], day["bots"]), player=player, date=day["date"])
        api.send(bot_game(seed_number(1)), player=player)
    for route in ("/table", "/sheet"):
        ask(api, route, 1, **about)
    ask(api, "/game", 1, **about, member=id_of(2))
    ask(api, "/mine", 1)
    ask(api, "/invitation", 9, invitation=club["invitation"])
    for path in ("/api/standing", "/api/field", "/api/player"):
        api.post(path, first)
    api.get("/api/days")
    api.post("/api/player/recall", {})

    # The month is over, so its rows are kept, and the organiser has been away.
    clock.set("2026-08-15T12:00:00+02:00")
    best = api.board(date=day["date"])["entries"][0]
    for path in ("/api/record", "/api/entry"):
        api.get(path, id=best["id"])
    api.get("/api/rank", date=day["date"], score=0)
    api.send(bot_game(seed_number(2)), player=2)
    ask(api, "/take-over", 2, **about)
    ask(api, "/rename", 2, **about, name="Chez Zoé")
    ask(api, "/renew", 2, **about)
    ask(api, "/remove", 2, **about, member=id_of(3))
    ask(api, "/leave", 4, **about)
    ask(api, "/hand-over", 2, **about, member=id_of(1))
    ask(api, "/merge", 5, former_key=key_of(2))
    ask(api, "/close", 1, **about)
    assert api.post("/api/pseudonym", first | {"pseudonym": "Zoé"}).json["renamed"] == 2
    assert api.post("/api/erase", first | {"pause_scores": True}).json == {"erased": 2}


@pytest.fixture(scope="module")
def needs():
    with moto_table() as (client, name):
        spies = {function: Needs(client) for function in ("Seed", "Submit", "Leaderboard")}
        clock = Clock()
        api = Routed(name, spies, clock)
        use_every_route(api, clock)
        assert set(api.get("/api/openapi.json").json["paths"]) == api.called
    return {function: spy.needed for function, spy in spies.items()}


def grants_of(stack, function):
    role = stack.one("IAM::Role", f"Functions{function}")
    assert "ManagedPolicyArns" not in role
    assert not stack.all("IAM::Policy", "Functions")
    [policy] = role["Policies"]
    grants = []
    for statement in policy["PolicyDocument"]["Statement"]:
        actions, resource = statement["Action"], json.dumps(statement["Resource"])
        assert "*" not in resource
        condition = statement.get("Condition", {}).get("ForAllValues:StringLike", {})
        actions = {*(actions if isinstance(actions, list) else [actions])} - {
            "logs:CreateLogStream",
            "logs:PutLogEvents",
        }
        if actions:
            grants.append(
                (actions, "/index/" in resource, set(condition.get("dynamodb:LeadingKeys", ["*"])))
            )
    return grants


@pytest.mark.parametrize("function", ["Seed", "Submit", "Leaderboard"])
def test_a_role_allows_each_call_of_its_function_and_grants_nothing_unused(stack, needs, function):
    role = stack.one("Lambda::Function", f"Functions{function}")["Role"]
    assert role["Fn::GetAtt"][0].startswith(f"Functions{function}Role")
    allowed = set()
    for actions, on_index, patterns in grants_of(stack, function):
        # One statement must allow the whole of a transaction.
        calls = {
            call
            for call in needs[function]
            if call[0] <= actions
            and call[1] == on_index
            and all(any(fnmatchcase(key, p) for p in patterns) for key in call[2])
        }
        assert {action for call in calls for action in call[0]} == actions
        assert {
            p for p in patterns for call in calls for key in call[2] if fnmatchcase(key, p)
        } == patterns
        allowed |= calls
    assert allowed == needs[function]


def test_the_leaderboard_writes_nothing_and_the_seed_function_alone_writes_days(stack):
    def writable(function):
        reads = ("dynamodb:GetItem", "dynamodb:BatchGetItem", "dynamodb:Query")
        return {
            p for actions, _, keys in grants_of(stack, function) if actions - {*reads} for p in keys
        }

    assert writable("Leaderboard") == set()
    assert writable("Seed") == {"day#*"}
    kinds = ("player", "club", "past", "note", "field", "counts", "address")
    assert writable("Submit") == {f"{kind}#*" for kind in kinds}
