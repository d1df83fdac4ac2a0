import pytest

from coinche_api.web.backend import Backend
from tests.support.api import Api
from tests.support.clock import Clock
from tests.support.stores import store

__all__ = ["store"]


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def api(store, clock):
    return Api(Backend(store=store, clock=clock))


@pytest.fixture
def today(api):
    return api.get("/api/daily").json
