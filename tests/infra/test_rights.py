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
    """Gathers what IAM would be asked: an action, whether on the index, and a partition key."""

    def __init__(self, client):
        super().__init__(client)
        self.needed = set()

    def call(self, operation, **request):
        if operation == "transact_write_items":
            parts = [(f"{k}Item", v) for each in request["TransactItems"] for k, v in each.items()]
        else:
            parts = [(operation.title().replace("_", ""), request)]
        for action, fields in parts:
            key = fields.get("Key") or fields.get("Item") or {"pk": {"S": ""}}
            self.needed.add((f"dynamodb:{action}", "IndexName" in fields, key["pk"]["S"]))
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
    grants = set()
    for statement in policy["PolicyDocument"]["Statement"]:
        actions, resource = statement["Action"], json.dumps(statement["Resource"])
        assert "*" not in resource
        condition = statement.get("Condition", {}).get("ForAllValues:StringLike", {})
        grants |= {
            (action, "/index/" in resource, pattern)
            for action in (actions if isinstance(actions, list) else [actions])
            for pattern in condition.get("dynamodb:LeadingKeys", ["*"])
            if action not in ("logs:CreateLogStream", "logs:PutLogEvents")
        }
    return grants


@pytest.mark.parametrize("function", ["Seed", "Submit", "Leaderboard"])
def test_a_role_allows_each_call_of_its_function_and_grants_nothing_unused(stack, needs, function):
    role = stack.one("Lambda::Function", f"Functions{function}")["Role"]
    assert role["Fn::GetAtt"][0].startswith(f"Functions{function}Role")
    grants = grants_of(stack, function)
    met = {
        (need, grant)
        for need in needs[function]
        for grant in grants
        if need[:2] == grant[:2] and fnmatchcase(need[2], grant[2])
    }
    assert {need for need, _ in met} == needs[function]
    assert {grant for _, grant in met} == grants


def test_the_leaderboard_writes_nothing_and_the_seed_function_alone_writes_days(stack):
    def writable(function):
        reads = ("dynamodb:GetItem", "dynamodb:BatchGetItem", "dynamodb:Query")
        return {keys for action, _, keys in grants_of(stack, function) if action not in reads}

    assert writable("Leaderboard") == set()
    assert writable("Seed") == {"day#*"}
    assert writable("Submit") == {"player#*", "club#*", "field#*", "counts#*", "address#*"}
