"""A day flooded with searched games and their copies, and the operator's other tools."""

import json
from datetime import timedelta

import pytest

from coinche.record import record_to_json
from coinche_api.boards import calendar
from coinche_api.names import HIDDEN_PSEUDONYM
from coinche_api.web.backend import system_clock
from coinche_cli.admin.groups import LEAST_LIKENESS, likeness
from harness.cheating import disguised, searched, straying
from tests.cli.test_admin import admin, site
from tests.support.clubs import club_of, join, table
from tests.support.games import bot_game, careless_game, score_of_record

__all__ = ["admin", "site"]

SEED = "da11da11" + "7" * 24


@pytest.fixture(autouse=True)
def rules_are_read_each_time(monkeypatch):
    monkeypatch.setattr("coinche_api.moderation.rules.KEPT_FOR", timedelta(0))


@pytest.fixture
def day(site, admin, tmp_path):
    api, where = site
    date = str(calendar.day_at(system_clock()))
    (tmp_path / "day.json").write_text(
        json.dumps({"date": date, "seed": SEED, "bots": "classique-2"})
    )
    assert admin("keep-day", tmp_path / "day.json", *where)[0] == 0
    assert api.get("/api/daily", date=date).json["seed"] == SEED
    return date


def audited(admin, day, where):
    status, out = admin("audit", f"daily/{day}", *where)
    assert status == 0
    heading, *rows = (line.split("\t") for line in out.splitlines())
    return [dict(zip(heading, row, strict=True)) for row in rows]


def test_a_flood_is_seen_and_undone_in_one_command(site, admin, day):
    api, where = site
    honest = [
        bot_game(SEED, "classique-2"),
        *(careless_game(SEED, salt, "classique-2") for salt in range(3)),
    ]
    for player, game in enumerate(honest, 1):
        api.send(game, player, date=day)
    club = club_of(api, 1, 2, 3)

    def state():
        fields = [api.field(player, date=day).json for player in range(1, 5)]
        return api.board(date=day), fields, table(api, club, 1).json["members"][:3]

    join(api, club, 11)
    before = state()
    found = [searched(SEED, salt=salt) for salt in (0, 1)]
    near = next(each for n in (2, 3) if (each := disguised(found[0], n)) != found[0])
    cheats = [record_to_json(record) for record in (*found * 5, near)]
    for player, game in enumerate(cheats, 10):
        assert api.send(game, player, date=day).status == 201
    assert all(one != other for one, other in zip(state(), before, strict=True))

    rows = audited(admin, day, where)
    suspects = [row for row in rows if "excess" in row["signal"]]
    assert sorted((row["pseudonym"], row["signal"]) for row in suspects) == [
        ("Joueur 10", "excess, copied 5"),
        ("Joueur 11", "excess, copied 4"),
    ]
    assert sorted(row["signal"] for row in rows if row not in suspects) == [
        *"-" * 4,
        *["copy"] * 8,
        "near copy",
    ]
    assert json.loads(admin("show", suspects[0]["id"], *where)[1]) in cheats

    ids = [row["id"] for row in suspects]
    _, preview = admin("remove", *ids, "--group", "--ban", *where)
    assert (preview.count("Spared"), preview.count("Would remove"), preview.count("near")) == (
        2,
        9,
        1,
    )
    assert api.board(date=day)["players"] == 15
    assert admin("remove", *ids, "--group", "--earliest-too", "--ban", "--yes", *where)[0] == 0
    assert state() == before
    assert {api.send(game, 99, date=day).error for game in cheats} == {(422, "banned_game")}


def test_sound_players_who_choose_alike_are_no_group(site, admin, day):
    api, where = site
    first = straying(SEED, 0, 0)
    others = (straying(SEED, salt, 0.05) for salt in range(50))
    second = next(each for each in others if LEAST_LIKENESS <= likeness(first, each) < 1)
    for player, game in enumerate((first, second), 1):
        assert api.send(record_to_json(game), player, date=day).status == 201
    rows = audited(admin, day, where)
    assert [row["signal"] for row in rows] == ["-", "-"]
    assert admin("remove", rows[0]["id"], "--group", "--earliest-too", "--yes", *where)[0] == 0
    assert [row["id"] for row in api.board(date=day)["entries"]] == [rows[1]["id"]]


def test_a_group_is_removed_whole_however_far_down_the_board_it_goes(site, admin, day, monkeypatch):
    monkeypatch.setattr("coinche_cli.admin.groups.ENTRIES_READ", 2)
    api, where = site
    games = (careless_game(SEED, salt, "classique-2") for salt in range(7))
    lowest, copied, *better = sorted(games, key=score_of_record)
    for player, game in enumerate([lowest, *better, *[copied] * 5], 1):
        assert api.send(game, player, date=day).status == 201
    rows = api.board(date=day)["entries"]
    assert admin("remove", rows[7]["id"], "--group", "--earliest-too", "--yes", *where)[0] == 0
    left = [row["id"] for row in api.board(date=day)["entries"]]
    assert left == [row["id"] for row in (*rows[:5], rows[10])]


def test_only_a_ban_keeps_a_game_out(site, admin, day):
    api, where = site
    game = bot_game(SEED, "classique-2")
    for player in (1, 2, 3):
        api.send(game, player, date=day)
    first = api.board(date=day)["entries"][0]["id"]
    assert admin("remove", first, "--group", "--yes", *where)[0] == 0
    assert [row["id"] for row in api.board(date=day)["entries"]] == [first]
    api.erase(1)
    assert api.send(game, 4, date=day).status == 201


def test_a_name_is_unhidden_after_its_entry_has_gone(site, admin, day):
    api, where = site
    api.send(bot_game(SEED, "classique-2"), 1, date=day)
    entry = api.board(date=day)["entries"][0]["id"]
    assert [admin(command, entry, *where)[0] for command in ("hide", "remove", "unhide")] == [0] * 3
    api.send(bot_game("1" * 32), 1)
    assert api.board(board="free")["entries"][0]["pseudonym"] == "Joueur 1"


def test_the_operator_adds_allows_and_forgets_words(site, admin):
    api, where = site
    api.send(bot_game("1" * 32), 1, pseudonym="Le Trîcheur")
    for flag, shown in [
        ("--add", HIDDEN_PSEUDONYM),
        ("--allow", "Le Trîcheur"),
        ("--add", HIDDEN_PSEUDONYM),
        ("--forget", "Le Trîcheur"),
    ]:
        assert admin("words", flag, "TRICHEUR", *where)[0] == 0
        assert api.board(board="free")["entries"][0]["pseudonym"] == shown
    assert admin("words", *where) == (0, "Added: none\nAllowed: none\n")
    assert "two letters" in admin("words", "--add", "4", *where)[1]


def test_a_word_is_stored_with_its_digits_and_symbols(site, admin):
    _, where = site
    typed = ["W00t", "1488", "69-Lover", "a$$", "🍆", "Zut!"]
    flags = [part for word in typed for part in ("--add", word)]
    assert admin("words", *flags, "--allow", "Con 3000", *where) == (
        0,
        "Added: 1488, 69 lover, a$$, w00t, zut, 🍆\nAllowed: con 3000\n",
    )
    assert "w00t" not in admin("words", "--forget", "w00T", *where)[1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--add", "tricheur,voleur"], "its own flag"),
        (["--add", "pique-nique"], "would hide nothing"),
        (["--forget", "connard"], "not one of your words"),
        (["--add", "voleur", "--forget", "voleur"], "two of"),
    ],
)
def test_a_change_of_words_that_would_not_do_what_it_says_is_refused(site, admin, flags, cause):
    _, where = site
    status, out = admin("words", *flags, *where)
    assert (status, cause in out) == (1, True)
    assert admin("words", *where) == (0, "Added: none\nAllowed: none\n")


def test_the_operator_shows_renames_and_closes_a_club(site, admin):
    api, where = site
    club = club_of(api, 1, 2, name="Les connards")
    _, out = admin("club", "show", f"https://example.org/#/rejoindre/{club['invitation']}", *where)
    assert all(
        words in out for words in ("Les connards", "organiser\tJoueur 1", "member\tJoueur 2")
    )
    assert admin("club", "rename", club["club"], "Les amis", *where)[0] == 0
    assert table(api, club, 2).json["name"] == "Les amis"
    if "--table" in where:
        assert admin("recount", f"club/{club['club']}", *where)[1].endswith(": 0.\n")
    assert admin("club", "close", club["club"], *where)[0] == 0
    assert table(api, club, 2).error == (403, "not_a_member")
    assert "names no club" in admin("club", "show", club["club"], *where)[1]


def test_a_day_is_not_kept_over_another_seed(site, admin, day, tmp_path):
    _, where = site
    printed = json.loads(admin("day", day, *where)[1])
    assert printed["seed"] == SEED
    for change, cause in [
        ({"seed": SEED[:-1] + "0"}, "another seed"),
        ({"seed": "x"}, "seed"),
        ({"date": "2999-01-01"}, "not begun"),
    ]:
        (tmp_path / "day.json").write_text(json.dumps(printed | change))
        status, out = admin("keep-day", tmp_path / "day.json", *where)
        assert (status, cause in out) == (1, True)
