"""What a request leaves in the logs."""

import pytest

from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from tests.support.api import Api


@pytest.fixture
def deployed(tmp_path):
    store = SqliteStore(tmp_path / "scores.sqlite")
    yield Api(Backend(store=store, stage="test"))
    store.close()


def logged_route(api, caplog, method, path):
    caplog.clear()
    api.call(method, path, body=b"{}")
    [record] = [each for each in caplog.records if each.message == "request"]
    return record.route


def test_every_route_of_the_api_is_logged_by_name(deployed, caplog):
    paths = deployed.get("/api/openapi.json").json["paths"]
    routes = [(method.upper(), path) for path, methods in paths.items() for method in methods]
    assert ("POST", "/api/clubs/hand-over") in routes
    for method, path in routes:
        assert logged_route(deployed, caplog, method, path) == f"{method} {path}"


@pytest.mark.parametrize(
    ("method", "path"),
    [("GET", "/api/jean.dupont"), ("DUPONT", "/api/daily"), ("POST", f"/api/clubs/{'a' * 32}")],
)
def test_what_a_sender_made_up_is_not_logged(deployed, caplog, method, path):
    assert logged_route(deployed, caplog, method, path) is None
