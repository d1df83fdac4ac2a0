from dataclasses import replace

from coinche_api.names import HIDDEN_PSEUDONYM, player_of
from coinche_api.players import moderating
from coinche_api.players.erasing import erase_player
from coinche_api.web.backend import Backend
from tests.support.api import Api
from tests.support.games import bot_game, seed_number

GAME = bot_game(seed_number(1))
KEY = f"{1:032x}"


def rename(api, pseudonym):
    return api.post("/api/pseudonym", {"player_key": KEY, "pseudonym": pseudonym})


def names(api, **query):
    return [row["pseudonym"] for row in api.board(**query)["entries"]]


def test_a_new_pseudonym_shows_on_every_board_and_changes_nothing_else(api, clock, store, today):
    for player in (1, 2):
        api.send(GAME, player=player)
        api.send(bot_game(today["seed"], today["bots"]), player=player, date=today["date"])
    clock.set("2026-07-01T12:00+02:00")
    entries, field = store.entries_of(player_of(KEY), ""), store.field(f"daily/{today['date']}")

    assert rename(api, " Zoe\u0301 ").json == {"renamed": 2, "hidden": False}
    assert rename(api, "Zoé").json["renamed"] == 0
    assert names(api, date=today["date"]) == ["Zoé", "Joueur 2"]
    assert names(api, board="free", month="2026-06") == ["Zoé", "Joueur 2"]
    assert store.entries_of(player_of(KEY), "") == [replace(e, pseudonym="Zoé") for e in entries]
    assert store.field(f"daily/{today['date']}") == field
    assert api.board(date=today["date"])["players"] == 2


def test_a_hidden_pseudonym_stays_hidden_under_another(api, store):
    api.send(GAME)
    moderating.set_hidden(store, player_of(KEY), True)
    assert rename(api, "Zoé").json == {"renamed": 1, "hidden": True}
    assert names(api, board="free") == [HIDDEN_PSEUDONYM]


def test_an_entry_erased_meanwhile_does_not_come_back(api, clock, store, monkeypatch):
    api.send(GAME)
    put = store.put

    def overtaken(*arguments, **options):
        erase_player(store, player_of(KEY), clock())
        return put(*arguments, **options)

    monkeypatch.setattr(store, "put", overtaken)
    assert rename(api, "Zoé").json["renamed"] == 0
    assert names(api, board="free") == []


def test_a_bad_pseudonym_is_refused_as_with_a_score(api):
    assert rename(api, "Z").error == (422, "invalid_pseudonym")


def test_a_change_spends_one_of_the_hours_scores(clock, store, today):
    api = Api(Backend(store=store, clock=clock, scores_per_hour=3))
    api.send(GAME)
    api.send(bot_game(today["seed"], today["bots"]), date=today["date"])
    assert [rename(api, name).status for name in ("Zoé", "Zoé", "Lulu")] == [200, 200, 429]
