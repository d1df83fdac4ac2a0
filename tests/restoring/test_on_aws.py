"""The one command that restores a table. moto has no past, so `Aws` supplies it."""

import pytest

from tests.support.games import bot_game

MOMENT = "2026-06-15T12:00+02:00"


@pytest.fixture
def emptied(aws):
    day = aws.api.get("/api/daily").json
    aws.api.send(bot_game(day["seed"], day["bots"]), 1, date=day["date"])
    aws.backup()
    aws.lose_all()
    return day


def tables(aws):
    return set(aws.client.list_tables()["TableNames"]) - {"night"}


def test_it_waits_however_long_aws_takes_and_leaves_the_table_ready(aws, emptied, monkeypatch):
    call, looks = aws.call, []

    def slow(operation, **request):
        reply = call(operation, **request)
        if operation == "describe_table" and request["TableName"] != aws.name:
            looks.append(operation)
            # AWS's own waiter gives up after 25 looks.
            reply["Table"]["TableStatus"] = "ACTIVE" if len(looks) > 100 else "CREATING"
        assert operation != "scan" or len(looks) > 100
        return reply

    monkeypatch.setattr(aws, "call", slow)
    assert "days 1, scores 1" in aws.restore()
    assert aws.api.get("/api/daily").json["seed"] == emptied["seed"]
    assert [entry["rank"] for entry in aws.api.board()["entries"]] == [1]
    expiry = aws.client.describe_time_to_live(TableName=aws.name)["TimeToLiveDescription"]
    assert expiry == {"TimeToLiveStatus": "ENABLED", "AttributeName": "expires"}
    assert tables(aws) == {aws.name}


def test_it_resumes_after_an_interruption(aws, emptied, monkeypatch):
    call = aws.call

    def interrupted(operation, **request):
        if operation == "transact_write_items":
            raise KeyboardInterrupt
        return call(operation, **request)

    with monkeypatch.context() as patch:
        patch.setattr(aws, "call", interrupted)
        assert aws.admin("restore", MOMENT, *aws.where)[0] != 0
    aws.restore()
    assert aws.api.board()["players"] == 1
    assert tables(aws) == {aws.name}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("2026-01-01T12:00", "can go back to any time from 2026-06-01"),
        ("15/06/2026", "neither a table's name nor a time"),
        ("scores-old", "no table scores-old"),
    ],
)
def test_a_wrong_source_is_named(aws, source, cause):
    status, out = aws.admin("restore", source, *aws.where)
    assert (status, cause in out) == (1, True), out
