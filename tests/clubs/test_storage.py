"""What clubs leave in each store, and what they read there."""

import re
from contextlib import closing

import pytest

from coinche_api.stores.dynamodb import DynamoStore, months
from coinche_api.stores.dynamodb.recount import recount
from coinche_api.stores.dynamodb.table import Table
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from harness.meter import Meter
from tests.support.api import Api
from tests.support.clubs import ask, club_of, id_of, rows_of, table
from tests.support.dynamo import Between, service_error
from tests.support.stores import moto_table

DAYS = [f"2026-06-{day}" for day in (11, 12, 13, 14, 15)]


class Breakable(Between):
    """Fails every call about a club or a summary, while `is_broken`."""

    is_broken = False

    def call(self, operation, **request):
        if self.is_broken and re.search(
            "(?<!site#rules)'}, 'sk': {'S': '(text|month#)", str(request)
        ):
            raise service_error("InternalServerError", status=500)
        return super().call(operation, **request)


@pytest.fixture
def dynamo():
    with moto_table() as (client, name):
        breakable = Breakable(client)
        yield Meter(breakable), breakable, name


@pytest.fixture
def store(dynamo):
    return DynamoStore(Table(dynamo[2], dynamo[0]))


def test_a_table_reads_about_one_item_a_member(api, dynamo, play):
    club = club_of(api, 1, 2, 3)
    for day in DAYS:
        for player in (1, 2, 3):
            play(day, player, 0)
    with dynamo[0].measuring() as use:
        assert len(table(api, club, 1).json["members"][0]["days"]) == len(DAYS)
    assert use.items_read == 1 + 3


def test_a_player_in_no_club_leaves_no_item_of_theirs(api, dynamo, play):
    play(DAYS[0], 1, 0)
    assert not {"text", "month"} & set(
        str(dynamo[1].scan(TableName=dynamo[2])).replace("#", "'").split("'")
    )


def test_a_clubs_fault_loses_no_score_and_leaves_the_table_exact(api, dynamo, play):
    club, scores = club_of(api, 1), {}
    for number, day in enumerate(DAYS):
        dynamo[1].is_broken = number in (1, 3, 4)
        scores[day] = play(day, 1, number)
        dynamo[1].is_broken = False
        summary = Table(dynamo[2], dynamo[1]).get(
            {"pk": f"player#{id_of(1)}", "sk": "month#2026-06"}
        )
        assert (day[-2:] in summary["scores"]) == (number in (0, 2))
        assert table(api, club, 1).json["members"][0]["days"] == scores


def test_recount_mends_a_summary_that_a_restore_left_wrong(api, dynamo, play):
    club, raw = club_of(api, 1, 2), Table(dynamo[2], dynamo[1])
    for day in DAYS[:2]:
        play(day, 1, 1), play(day, 2, 2)
    true = rows_of(table(api, club, 1).json)
    for player, spoil in [(1, {"11": 9000}), (2, {"3": 500})]:
        summary = raw.get({"pk": f"player#{id_of(player)}", "sk": "month#2026-06"})
        raw.write("put_item", Item=summary | {"scores": summary["scores"] | spoil})
    assert rows_of(table(api, club, 1).json) != true
    assert (months.mend_all(raw, id_of(2)), recount(raw, f"daily/{DAYS[0]}")) == (1, 1)
    assert rows_of(table(api, club, 1).json) == true
    assert recount(raw, f"daily/{DAYS[0]}") == 0


def test_erasure_leaves_nothing_of_the_player_in_the_table(api, dynamo, clock, play):
    club_of(api, 1, 2), club_of(api, 2, name="Seul")
    play(DAYS[0], 2, 0)
    clock.set("2026-06-20T12:00+02:00")
    api.erase(2)
    left = str(dynamo[1].scan(TableName=dynamo[2])["Items"])
    assert [trace in left for trace in (id_of(1), id_of(2), "Joueur 2", "Seul")] == [
        True,
        False,
        False,
        False,
    ]


def test_erasure_leaves_nothing_of_the_player_in_the_file(tmp_path, clock):
    with closing(SqliteStore(tmp_path / "scores")) as store:
        api = Api(Backend(store=store, clock=clock))
        club_of(api, 1, 2), club_of(api, 2, name="Seul")
        api.erase(2)
        assert ask(api, "/mine", 2).json == {"clubs": []}
    left = (tmp_path / "scores").read_bytes()
    assert [trace.encode() in left for trace in (id_of(1), id_of(2), "Joueur 2", "Seul")] == [
        True,
        False,
        False,
        False,
    ]
