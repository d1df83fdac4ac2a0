import sys
from contextlib import closing

import pytest

from coinche_api.names import HIDDEN_PSEUDONYM
from coinche_api.stores.dynamodb import DynamoStore
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from coinche_cli.main import main
from coinche_cli.storage import open_table
from tests.support.api import Api
from tests.support.games import bot_game
from tests.support.stores import moto_table


@pytest.fixture(params=["--data", "--table"])
def site(request, tmp_path):
    """The API of a store, and the options that name that store."""
    if request.param == "--data":
        with closing(SqliteStore(tmp_path / "coinche.sqlite")) as store:
            yield Api(Backend(store=store)), ["--data", tmp_path]
    else:
        with moto_table() as (_, name):
            yield Api(Backend(store=DynamoStore(open_table(name)))), ["--table", name]


@pytest.fixture
def admin(monkeypatch, capsys):
    """In this process, where moto is."""

    def admin(*args):
        monkeypatch.setattr(sys, "argv", ["coinche", "admin", *map(str, args)])
        status = main()
        return status, "".join(capsys.readouterr())

    return admin


def test_the_operator_finds_hides_shows_and_removes_an_entry(site, admin):
    api, where = site
    day = api.get("/api/daily").json
    game = bot_game(day["seed"], day["bots"])
    for player in (1, 2):
        api.send(game, player=player, date=day["date"])

    def names():
        return [row["pseudonym"] for row in api.board(date=day["date"])["entries"]]

    def listed():
        _, out = admin("list", f"daily/{day['date']}", *where)
        return [line.split("\t") for line in out.splitlines()[1:]]

    entry = listed()[0][3]
    assert entry == api.board(date=day["date"])["entries"][0]["id"]
    assert admin("hide", entry, *where)[0] == 0
    assert names() == [HIDDEN_PSEUDONYM, "Joueur 2"]
    assert listed()[0][4:] == ["no", "Joueur 1"]
    assert admin("unhide", entry, *where)[0] == 0
    assert names() == ["Joueur 1", "Joueur 2"]
    assert admin("remove", entry, *where)[0] == 0
    assert names() == ["Joueur 2"]
    assert api.board(date=day["date"])["players"] == 1
    assert api.send(game, player=1, date=day["date"]).status == 409
    assert admin("remove", entry, *where) == (1, "coinche: no entry has that id in this store\n")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["list", "--data", "{folder}"], "no scores in"),
        (["list", "--data", "{folder}", "--table", "{table}"], "not both"),
        (["list", "--table", "missing"], "ResourceNotFoundException"),
        (["list", "free/genius/2026-06", "--table", "{table}"], "a board is"),
        (["hide", "\x1b[2J", "--table", "{table}"], "not an entry's id"),
        (["recount", "today", "--table", "{table}"], "a board is"),
    ],
)
def test_a_mistake_gets_one_line_and_creates_nothing(admin, tmp_path, args, cause):
    with moto_table() as (_, table):
        status, out = admin(*(arg.format(folder=tmp_path / "typo", table=table) for arg in args))
    assert status == 1
    assert cause in out
    assert out.removesuffix("\n").isprintable()
    assert not list(tmp_path.iterdir())
