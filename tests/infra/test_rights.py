"""The emulator ignores `dynamodb:LeadingKeys`, so the handlers' calls meet the roles here."""

import json
from fnmatch import fnmatchcase

import pytest

from coinche_api.backend import Backend
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.clubs import ask, club_of, table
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


@pytest.fixture(scope="module")
def needs():
    with moto_table() as (client, name):
        spies = {function: Needs(client) for function in ("Seed", "Submit", "Leaderboard")}
        seed, submit, leaderboard = (
            Api(Backend(store=DynamoStore(Table(name, spy), shards=16), clock=Clock()))
            for spy in spies.values()
        )
        day = seed.get("/api/daily").json
        club = club_of(submit, 1, 2)
        for player in (1, 2):
            submit.send(bot_game(day["seed"], day["bots"]), player=player, date=day["date"])
            submit.send(bot_game(seed_number(1)), player=player)
        assert (
            table(leaderboard, club, 1).status
            == ask(leaderboard, "/sheet", 1, club=club["club"]).status
            == 200
        )
        ask(submit, "/close", 1, club=club["club"])
        first = {"player_key": f"{1:032x}"}
        assert submit.post("/api/pseudonym", first | {"pseudonym": "Zoé"}).json["renamed"] == 2
        assert submit.post("/api/erase", first | {"pause_scores": True}).json == {"erased": 2}
        assert leaderboard.board()["players"] == 1
        leaderboard.post("/api/standing", {"player_key": f"{2:032x}"})
        assert leaderboard.post("/api/field", {"player_key": f"{2:032x}"}).status == 200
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
    assert writable("Submit") == {"player#*", "club#*", "field#*", "counts#*", "address#*"}
