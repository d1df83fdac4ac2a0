import sys
from contextlib import closing
from datetime import timedelta

import pytest

from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.dynamodb.table import Table
from coinche_api.web.backend import Backend
from coinche_cli.storage import open_folder
from tests.cli.test_admin import admin
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.restoring import Aws, Folder
from tests.support.stores import moto_table

__all__ = ["admin"]


@pytest.fixture
def clock(monkeypatch):
    """The commands' too."""
    clock = Clock()
    monkeypatch.setattr("coinche_api.moderation.rules.KEPT_FOR", timedelta(0))
    for name, module in list(sys.modules.items()):
        if name.startswith("coinche_cli.admin.") and hasattr(module, "system_clock"):
            monkeypatch.setattr(module, "system_clock", clock)
    return clock


@pytest.fixture
def folder(admin, clock, tmp_path):
    site = Folder(admin, tmp_path)
    with closing(open_folder(site.data)) as site.store:
        site.api = Api(Backend(store=site.store, clock=clock, scores_per_hour=0))
        yield site


@pytest.fixture
def aws(admin, clock, monkeypatch):
    with moto_table() as (client, name):
        site = Aws(admin, client, name)
        monkeypatch.setattr("coinche_cli.admin.restoring_table.new_client", lambda _: site)
        monkeypatch.setattr("coinche_cli.admin.restoring_table.system_clock", clock)
        monkeypatch.setattr("coinche_cli.admin.aws_tables.POLL_SECONDS", 0)
        monkeypatch.setattr("coinche_api.stores.dynamodb.recount.INDEX_LAG_SECONDS", 0)
        site.store = DynamoStore(Table(name, client))
        site.api = Api(Backend(store=site.store, clock=clock, scores_per_hour=0))
        yield site


@pytest.fixture(params=["folder", "aws"])
def site(request):
    return request.getfixturevalue(request.param)
