"""`dynamodb-1.jsonl` is a table as the first release wrote it. It is never written again.

On one day, players 0, 2, 3 and 4 sent a game from one address, over two shards, and player 2 a free
one. Player 4 then erased theirs, and the operator hid the name of player 3.
"""

import base64
import json
import re
from contextlib import suppress
from pathlib import Path

import pytest

from coinche_api.names import HIDDEN_PSEUDONYM, player_of
from coinche_api.stores import Allowance, StoreUnavailableError
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.recount import recount
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.backend import Backend
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.field import CLOSES_AT, DATE, DAY, daily_game, expected_field, field_in
from tests.support.games import bot_game, seed_number
from tests.support.stores import DAILY_BOARD, daily_entry, moto_table

KINDS = {
    "day": r"day#\S+ day",
    "entry": r"player#\w+ (daily|free)/\S+ listed",
    "bar": r"player#\w+ daily/\S+",
    "hidden": r"player#\w+ hidden",
    "address": r"address#\w+ hour",
    "shards": r"counts#[^#]+#0 shards",
    "summary": r"counts#[^#]+#\d+ \d+",
    "detail": r"counts#[^#]+#\d+#\d+ \d+",
    "field": r"field#[^#]+#\d+#\d+ field",
}


def kind_of(item):
    text = f"{item['pk']['S']} {item['sk']['S']}" + " listed" * ("place" in item)
    [kind] = [kind for kind, pattern in KINDS.items() if re.fullmatch(pattern, text)]
    return kind


def stored_items():
    lines = Path(__file__).with_name("dynamodb-1.jsonl").read_text("utf-8").splitlines()
    items = list(map(json.loads, lines))
    for item in items:
        if "cells" in item:
            item["cells"] = {"B": base64.b64decode(item["cells"]["B"])}
    return items


class Restored:
    def __init__(self, client, name):
        self._client, self._name = client, name
        self.table = Table(name, client)
        self.store = DynamoStore(self.table, shards=2)
        self.clock = Clock()
        backend = Backend(
            store=self.store, clock=self.clock, address_key=b"fixture", scores_per_hour=5
        )
        self.api = Api(backend)
        self.put(stored_items())

    def put(self, items):
        for item in items:
            self._client.put_item(TableName=self._name, Item=item)

    def items(self):
        return self._client.scan(TableName=self._name)["Items"]


@pytest.fixture
def table(monkeypatch):
    # The last shard and slot, as when the file was written, so that writes meet its items.
    monkeypatch.setattr("random.randrange", lambda stop: stop - 1)
    with moto_table() as (client, name):
        yield Restored(client, name)


def test_the_boards_the_field_and_the_records_are_read(table):
    api = table.api
    assert api.get("/api/daily").json["seed"] == DAY.seed
    rows = api.board()["entries"]
    assert [(row["rank"], row["pseudonym"], row["score"]) for row in rows] == [
        (1, "Joueur 0", 932),
        (2, HIDDEN_PSEUDONYM, 250),
        (3, "Joueur 2", 52),
    ]
    assert api.board(board="free")["players"] == 1
    assert field_in(api.field(2)) == expected_field([0, 2, 3], 2)
    table.clock.set(CLOSES_AT)
    assert api.get("/api/record", id=rows[-1]["id"]).json == daily_game(2)


def test_its_marks_still_hold_and_its_counts_go_on(table):
    api = table.api
    assert api.send(daily_game(2), 2, date=DATE).status == 200
    assert api.send(daily_game(5), 5, date=DATE).error == (429, "rate_limited")
    api.address = "192.0.2.2"
    assert api.send(daily_game(4), 4, date=DATE).error == (409, "already_played")
    assert api.send(daily_game(5), 5, date=DATE).json["players"] == 4
    assert api.send(bot_game(seed_number(1)), 3).status == 201
    assert HIDDEN_PSEUDONYM in [row["pseudonym"] for row in api.board(board="free")["entries"]]
    assert api.erase(2).json == {"erased": 2}
    assert field_in(api.field(5)) == expected_field([0, 3, 5], 5)
    assert recount(table.table, DAILY_BOARD) == 0
    # `kind_of` fails on a new kind of item, which then needs a file of its own, as documents have.
    items = [item for item in table.items() if item["sk"]["S"] != "text"]
    assert set(map(kind_of, items)) == set(map(kind_of, stored_items())) == set(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_an_item_from_a_newer_version_is_refused_and_left_as_it_is(table, kind):
    store, hidden, barred = table.store, player_of(f"{3:032x}"), player_of(f"{4:032x}")
    held = store.entry(DAILY_BOARD, hidden)
    [address] = [item["pk"]["S"] for item in stored_items() if kind_of(item) == "address"]
    allowance = Allowance(holder=address.partition("#")[2], limit=99, expires_at=2**32)

    def put():
        store.put(daily_entry(9, held.score), replacing=None, allowance=allowance)

    def rank():
        store.standing(DAILY_BOARD, held.score)

    def field():
        store.field(DAILY_BOARD)

    refused = {
        "day": [lambda: store.day(DAY.date), lambda: store.open_day(DAY)],
        "entry": [
            lambda: store.entry(DAILY_BOARD, hidden),
            lambda: store.entries_of(hidden, ""),
            lambda: store.page(DAILY_BOARD, limit=1, after=None),
        ],
        "bar": [lambda: store.entry(DAILY_BOARD, barred)],
        "hidden": [
            lambda: store.is_hidden(hidden),
            lambda: store.set_hidden(hidden, True),
            lambda: store.set_hidden(hidden, False),
        ],
        "address": [put],
        "shards": [put, rank, field],
        "summary": [put, rank, lambda: store.remove(held)],
        "detail": [put, rank],
        "field": [put, field, lambda: recount(table.table, DAILY_BOARD)],
    }
    newer = [item | {"v": {"N": "2"}} for item in stored_items() if kind_of(item) == kind]
    table.put(newer)
    before = table.items()
    for call in refused[kind]:
        with pytest.raises(StoreUnavailableError, match="newer version"):
            call()
    assert table.items() == before

    # An entry that was read before the newer version wrote.
    with suppress(StoreUnavailableError):
        store.remove(held)
    after = table.items()
    assert all(item in after for item in newer)
