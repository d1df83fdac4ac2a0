"""Files that are no backup, backups that must not overwrite, and a site whose file is damaged."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from coinche_api.web.backend import Backend
from coinche_cli.storage import KEY_FILE, STORE_FILE, address_key, open_folder
from tests.support.api import Api
from tests.support.games import bot_game, careless_game

PAGE = 4096


def names(site, **board):
    return sorted(entry["pseudonym"] for entry in site.api.board(**board)["entries"])


def play(site, player, day):
    game = careless_game(day["seed"], player % 3, day["bots"])
    return site.api.send(game, player, date=day["date"], pseudonym=f"Joueur {player}")


@pytest.fixture
def day(folder):
    day = folder.api.get("/api/daily").json
    for player in (1, 2):
        play(folder, player, day)
    folder.backup()
    return day


def never_used(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(b"\n"), "no backup"),
        (never_used, "no backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:-PAGE]), "malformed|damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"ur 2", b"ur 3")), "changed"),
    ],
    ids=["empty", "a line end", "no tables", "a byte short", "a page short", "a letter changed"],
)
def test_a_file_that_is_not_the_backup_is_refused(folder, day, spoil, cause):
    spoil(folder.file)
    before = (folder.data / STORE_FILE).read_bytes()
    status, out = folder.admin("restore", folder.file, *folder.where)
    assert status == 1
    assert any(word in out for word in cause.split("|")), out
    assert (folder.data / STORE_FILE).read_bytes() == before


@pytest.mark.parametrize("name", [f"data/{KEY_FILE}", f"data/{STORE_FILE}", "letter.txt"])
def test_a_backup_overwrites_no_other_file(folder, day, tmp_path, name):
    address_key(folder.data)
    (tmp_path / "letter.txt").write_text("Chère Zoé")
    before = (tmp_path / name).read_bytes()
    assert folder.admin("backup", tmp_path / name, *folder.where)[0] == 1
    assert (tmp_path / name).read_bytes() == before


def test_a_backup_replaces_last_nights_unless_the_site_has_been_emptied(folder, day):
    play(folder, 3, day)
    folder.backup()
    folder.lose_all()
    assert folder.admin("backup", folder.file, *folder.where)[0] == 1
    folder.restore()
    assert names(folder) == ["Joueur 1", "Joueur 2", "Joueur 3"]


@pytest.mark.parametrize("page", [0, 1, 2, 3, 5, 8])
def test_a_running_server_follows_the_restore_of_its_damaged_file(folder, day, clock, page):
    clock.set("2026-06-16T12:00+02:00")
    today = folder.api.get("/api/daily").json
    play(folder, 3, today)
    folder.api.erase(2)
    with (folder.data / STORE_FILE).open("r+b") as file:
        file.seek(page * PAGE)
        file.write(b"\xff" * PAGE)

    folder.restore()

    assert folder.api.get("/api/daily").json["seed"] == today["seed"]
    assert play(folder, 4, today).status == 201
    with closing(open_folder(folder.data)) as store:
        store.verify()
        reopened = Api(Backend(store=store, clock=clock))
        assert reopened.get("/api/daily").json["seed"] == today["seed"]
        assert "Joueur 4" in [entry["pseudonym"] for entry in reopened.board()["entries"]]
    assert names(folder, date=day["date"]) == ["Joueur 1"]


def test_a_running_server_follows_the_restore_of_its_deleted_file(folder, day):
    (folder.data / STORE_FILE).unlink()
    folder.restore()
    assert play(folder, 3, day).status == 201
    with closing(open_folder(folder.data)) as store:
        assert store.page(f"daily/{day['date']}", limit=1, after=None).players == 3


def test_keep_day_mends_a_seed_that_was_drawn_again(folder, day, tmp_path):
    lost = day | {"seed": "da11da11" + "7" * 24}
    (tmp_path / "day.json").write_text(json.dumps(lost))
    status, out = folder.admin("keep-day", tmp_path / "day.json", *folder.where)
    assert (status, "--replace" in out) == (1, True)
    assert folder.admin("keep-day", tmp_path / "day.json", "--replace", *folder.where)[0] == 0
    assert folder.api.send(bot_game(lost["seed"], day["bots"]), 3, date=day["date"]).status == 201


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_backup_opens_whole_and_brings_back_nothing_erased(admin, tmp_path, version):
    """Those releases kept no notes: an erasure left nothing but an absence."""
    released = Path(__file__).parents[1] / f"formats/sqlite-{version}.sqlite"
    backup, data = shutil.copyfile(released, tmp_path / "night"), tmp_path / "data"

    def entries(path):
        with closing(sqlite3.connect(path)) as db:
            return set(db.execute("SELECT board, player, pseudonym, score FROM entries"))

    assert admin("restore", backup, "--data", data)[0] == 0
    assert entries(data / STORE_FILE) == entries(backup) != set()

    shutil.copyfile(released, data / STORE_FILE)
    erased = min(entries(backup))[1]
    with closing(open_folder(data)) as store:
        for entry in store.entries_of(erased, ""):
            store.remove(entry)
    assert admin("restore", backup, "--data", data)[0] == 0
    assert entries(data / STORE_FILE) == {each for each in entries(backup) if each[1] != erased}
