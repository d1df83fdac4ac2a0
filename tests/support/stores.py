"""The stores under test, and entries to put in them."""

import copy
import os
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from unittest.mock import patch

import boto3
import pytest

from coinche.record import Record
from coinche_api.boards.tally import PASSED_OUT, DealResult, Reached, cells_of
from coinche_api.stores import Entry
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table, new_client
from coinche_api.stores.sqlite import SqliteStore
from infra.offline import REGION, offline_environment
from tests.support.dynamo import OneAtATime, create_table

BOARD = "free/classique/2026-06"
DAILY_BOARD = "daily/2026-06-15"


def entry(player, score, board=BOARD, sent_at=0):
    return Entry(
        board=board,
        player=f"{player:032x}",
        pseudonym=f"Zoé '{player}",
        score=score,
        totals=(score, 1000),
        sent_at=sent_at,
        record=Record(seed="0" * 32, bots="classique-1", decisions=("80H", "JH")),
    )


def daily_entry(player, score=1000):
    """Players whose numbers differ by three have the same results."""
    contract = Reached(side=0, value=80 + 10 * (player % 3), trump="H", stake=1)
    deals = (PASSED_OUT, DealResult(margin=player % 3, contract=contract, made=True))
    return replace(entry(player, score, DAILY_BOARD), deals=deals)


def cells_in(entries):
    return Counter(cell for each in entries for cell in cells_of(each.score, each.deals))


def whole_board(store, board=BOARD, limit=7):
    """Each row's rank, player and score, read page by page."""
    rows, after = [], None
    while True:
        page = store.page(board, limit=limit, after=after)
        rows += [(rank, row.player, row.score) for rank, row in page.ranked]
        if not page.has_more:
            return rows
        after = page.ranked[-1][1]


def plainly_sorted(entries):
    return [
        (1 + sum(other.score > each.score for other in entries), each.player, each.score)
        for each in sorted(entries, key=lambda each: (-each.score, each.sent_at, each.player))
    ]


def _answer_from_moto(event_name, request, **details):
    """moto knows a service by AWS's own host. The client keeps its endpoint on this computer."""
    from moto.core.models import botocore_stubber

    renamed = copy.copy(request)
    renamed.url = f"https://dynamodb.{REGION}.amazonaws.com/"
    return botocore_stubber(event_name, renamed, **details)


@contextmanager
def moto_table():
    """A client, and the name of a new table."""
    from moto import mock_aws

    # A new session would read the service's model again, for each test.
    with (
        patch.dict(os.environ, offline_environment()),
        mock_aws(config={"core": {"reset_boto3_session": False}}),
    ):
        events = boto3._get_default_session().events
        events.register("before-send.dynamodb", _answer_from_moto, unique_id="moto")
        client = OneAtATime(new_client())
        yield client, create_table(client)


@pytest.fixture(params=["sqlite", "dynamodb"])
def store(request, tmp_path):
    if request.param == "sqlite":
        with closing(SqliteStore(tmp_path / "scores.sqlite")) as store:
            yield store
    else:
        with moto_table() as (client, name):
            yield DynamoStore(Table(name, client), shards=3 if "shards" in request.param else 1)
