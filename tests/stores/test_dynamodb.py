"""What the DynamoDB store promises beyond the others: costs, retries and shards."""

import itertools
import random

import pytest
from botocore.exceptions import ClientError, EndpointConnectionError, ReadTimeoutError

from coinche_api.stores import Allowance, Standing, StoreUnavailableError
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.recount import recount
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.backend import Backend
from harness.meter import Meter
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.dynamo import Between, service_error
from tests.support.field import DATE, DAY, daily_game
from tests.support.games import bot_game, score_of_record, seed_number
from tests.support.rush import check_a_rush
from tests.support.stores import (
    BOARD,
    DAILY_BOARD,
    cells_in,
    daily_entry,
    entry,
    moto_table,
    plainly_sorted,
    whole_board,
)


@pytest.fixture
def table():
    with moto_table() as table:
        yield table


def store_on(table, between=Between, patience=60, **options):
    """Patient, so that a busy machine cannot make it give up a retry that would succeed."""
    client, name = table
    return DynamoStore(Table(name, between(client), patience=patience), **options)


def failing_with(error):
    class Failing(Between):
        def call(self, operation, **request):
            raise error

    return Failing


class LosesFirstAnswers(Between):
    """Applies the first write of each kind, and then times out."""

    def __init__(self, client):
        super().__init__(client)
        self.to_lose = {"update_item", "put_item"}

    def call(self, operation, **request):
        reply = super().call(operation, **request)
        if operation in self.to_lose:
            self.to_lose.remove(operation)
            raise ReadTimeoutError(endpoint_url="the table")
        return reply


def test_sixteen_writers_on_a_failing_table_leave_each_score_once_at_its_rank(table):
    check_a_rush(*table, players=8, shards=2)


def test_a_write_whose_answer_is_lost_counts_once_and_spends_once(table):
    class LosesAnswers(Between):
        def call(self, operation, **request):
            reply = super().call(operation, **request)
            if operation == "transact_write_items":
                raise ReadTimeoutError(endpoint_url="the table")
            return reply

    store = store_on(table, LosesAnswers)
    allowance = Allowance(holder="a", limit=2, expires_at=2**32)
    assert store.put(entry(1, 10), replacing=None, allowance=allowance)
    assert store.put(entry(2, 20), replacing=None, allowance=allowance)
    assert store.standing(BOARD, 10) == Standing(rank=2, players=2)
    store.remove(entry(2, 20))
    assert store.standing(BOARD, 10) == Standing(rank=1, players=1)


@pytest.mark.parametrize(
    "error",
    [
        EndpointConnectionError(endpoint_url="the table"),
        service_error("ThrottlingException"),
        service_error("InternalServerError", status=500),
        service_error("ResourceNotFoundException"),
        service_error("AccessDeniedException"),
    ],
    ids=lambda error: str(error)[:45],
)
def test_a_table_that_is_down_is_a_503_with_a_time_to_retry(table, error):
    api = Api(Backend(store=store_on(table, failing_with(error), patience=0.2)))
    game = bot_game(seed_number(1))
    for answer in (api.get("/api/daily"), api.get("/api/leaderboard"), api.send(game)):
        assert answer.error == (503, "store_unavailable")
        assert answer.headers["Retry-After"] == "5"
        assert answer.headers["Cache-Control"] == "no-store"


def test_a_malformed_call_stays_a_bug(table):
    with pytest.raises(ClientError):
        store_on(table, failing_with(service_error("ValidationException"))).entry(BOARD, "a")


def test_keys_that_stay_unprocessed_never_give_a_wrong_field(table):
    class Stalling(Between):
        def batch_get_item(self, **request):
            return {"Responses": {}, "UnprocessedKeys": request["RequestItems"]}

    with pytest.raises(StoreUnavailableError, match="unprocessed"):
        store_on(table, Stalling, patience=0.2).field(DAILY_BOARD)


def test_a_request_reads_as_many_items_on_a_larger_board(table, monkeypatch):
    client, name = table
    meter, turns = Meter(client), itertools.count()
    # Slots in turn, so that they all exist on the smaller board too.
    monkeypatch.setattr("random.randrange", lambda stop: next(turns) // 2 % stop)
    store = DynamoStore(Table(name, meter))
    store.open_day(DAY)
    api = Api(Backend(store=store, clock=Clock()))

    def cost(request):
        with meter.measuring() as use:
            assert request().status in (200, 201)
        return use.items_read, use.items_written

    def costs(players, scores):
        for player, score in zip(players, scores, strict=True):
            store.put(daily_entry(player, score), replacing=None)
        api.address = f"192.0.2.{players[0]}"
        cursor = api.board(limit=2)["next_cursor"]
        return [
            cost(lambda: api.send(daily_game(2), player=players[0], date=DATE)),
            cost(lambda: api.field(players[0])),
            cost(lambda: api.get("/api/leaderboard", limit=10)),
            cost(lambda: api.get("/api/leaderboard", limit=10, cursor=cursor)),
        ]

    # The game's own band is in every slot from the start. The larger board has other bands too.
    smaller = costs(range(16), [score_of_record(daily_game(2))] * 16)
    assert smaller == costs(range(16, 40), range(24)) == [(25, 5), (38, 0), (27, 0), (31, 0)]


def test_a_writer_that_is_overtaken_on_the_fields_item_reads_it_again(table, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda stop: 0)
    rivals = [daily_entry(2), daily_entry(1)]

    class Overtaken(Between):
        def transact_write_items(self, **request):
            if rivals:
                store_on(table).put(rivals.pop(), replacing=None)
            return self.call("transact_write_items", **request)

    store = store_on(table, Overtaken)
    assert store.put(daily_entry(0), replacing=None)
    assert store.field(DAILY_BOARD) == cells_in(map(daily_entry, range(3)))
    rivals.append(daily_entry(3))
    store.remove(daily_entry(1))
    assert store.field(DAILY_BOARD) == cells_in(map(daily_entry, (0, 2, 3)))


def test_the_number_of_shards_can_change_under_a_live_board(table):
    chance, entries = random.Random(5), []
    for shards in (1, 4, 2):
        store = store_on(table, shards=shards)
        for player in range(10):
            entries.append(daily_entry(100 * shards + player, chance.randrange(60, 70)))
            store.put(entries[-1], replacing=None)
        store.remove(entries.pop(0))
    assert whole_board(store_on(table), DAILY_BOARD) == plainly_sorted(entries)
    assert store_on(table).field(DAILY_BOARD) == cells_in(entries)


def test_a_lagging_index_neither_changes_a_verdict_nor_lists_a_player_twice(table):
    class Lagging(Between):
        def query(self, **request):
            reply = self.call("query", **request)
            if "IndexName" in request:
                reply["Items"] += self.__dict__.setdefault("stale", list(reply["Items"]))
            return reply

    store = store_on(table, Lagging)
    store.put(entry(1, 10), replacing=None)
    whole_board(store)
    store.put(entry(1, 30, sent_at=1), replacing=entry(1, 10))
    assert whole_board(store) == plainly_sorted([entry(1, 30)])
    assert store.standing(BOARD, 30) == Standing(rank=1, players=1)


@pytest.mark.parametrize("between", [Between, LosesFirstAnswers])
def test_a_recount_mends_any_part_of_a_transaction(table, between):
    class Partial(Between):
        def transact_write_items(self, **request):
            kept = list(itertools.compress(request["TransactItems"], self.kept))
            return self.call("transact_write_items", TransactItems=kept) if kept else {}

    # The entry, the summary, the detail and the field. Each score is alone in its band.
    store, entries = store_on(table), []
    for player, Partial.kept in enumerate(itertools.product((False, True), repeat=4)):
        store_on(table, Partial).put(sent := daily_entry(player, 100 * player), replacing=None)
        entries += [sent] if Partial.kept[0] else []
    client, name = table
    assert recount(Table(name, between(client), patience=60), DAILY_BOARD) > 0
    assert whole_board(store, DAILY_BOARD) == plainly_sorted(entries)
    for score in range(0, 1600, 100):
        better = sum(each.score > score for each in entries)
        assert store.standing(DAILY_BOARD, score) == Standing(rank=better + 1, players=8)
    assert store.field(DAILY_BOARD) == cells_in(entries)
    assert recount(Table(name, client), DAILY_BOARD) == 0


def test_a_long_read_is_as_patient_with_its_last_keys_as_with_its_first(monkeypatch):
    now = [0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])

    class Slow(Between):
        """A second a call, and it leaves a key of each full batch."""

        def batch_get_item(self, **request):
            now[0] += 1
            [(name, asked)] = request["RequestItems"].items()
            left = {name: {"Keys": asked["Keys"][99:]}} if asked["Keys"][99:] else {}
            return {"Responses": {name: asked["Keys"][:99]}, "UnprocessedKeys": left}

    keys = [{"pk": str(number)} for number in range(500)]
    assert list(Table("scores", Slow(None), patience=3).get_many(keys)) == keys
