"""After a merge, one person has one name, and one row on each board and in each club."""

from coinche_api.names import HIDDEN_PSEUDONYM
from coinche_api.players import moderating
from tests.support import field
from tests.support.clubs import ask, club_of, id_of, key_of, table
from tests.support.games import careless_game, score_of_record, seed_number

DAY = "2026-06-15"


def merge(api, player, former):
    return ask(api, "/merge", player, former_key=key_of(former))


def rows(api, **query):
    return [(row["pseudonym"], row["score"]) for row in api.board(**query)["entries"]]


def send(api, clock, moment, player, salt):
    clock.set(f"{moment}+02:00")
    day = api.get("/api/daily").json
    game = careless_game(day["seed"], salt, day["bots"])
    return api.send(game, player, date=day["date"]), score_of_record(game)


def test_of_two_games_of_a_day_the_earlier_stands_whichever_key_sent_it(api, clock):
    club, first = club_of(api, 1, 2), {}
    for day, early, late in [("2026-06-15", 1, 2), ("2026-06-16", 2, 1)]:
        first[day] = send(api, clock, f"{day}T09:00", early, 1)[1]
        send(api, clock, f"{day}T10:00", late, 2)
    assert merge(api, 1, 2).status == merge(api, 1, 2).status == 200
    for day, score in first.items():
        assert rows(api, date=day) == [("Joueur 1", score)]
        assert api.field(1, date=day).json["players"] == 1
    assert [(row["id"], row["days"]) for row in table(api, club, 1).json["members"]] == [
        (id_of(1), first)
    ]


def test_a_challenge_sent_from_the_new_phone_counts_in_the_club(api, play):
    club = club_of(api, 1)
    score = play(DAY, 2, 0)
    merge(api, 1, 2)
    assert table(api, club, 1).json["members"][0]["days"] == {DAY: score}
    assert rows(api) == [("Joueur 1", score)]


def test_of_two_free_games_the_better_stands(api):
    games = [careless_game(seed_number(1), salt) for salt in (1, 2)]
    for player, game in enumerate(sorted(games, key=score_of_record), 1):
        api.send(game, player)
    merge(api, 1, 2)
    assert rows(api, board="free") == [("Joueur 1", max(map(score_of_record, games)))]


def test_a_merge_into_a_paused_key_changes_nothing(api, play):
    club = club_of(api, 1, 3)
    play(DAY, 1, 0)
    api.post("/api/erase", {"player_key": key_of(2), "pause_scores": True})
    before = table(api, club, 1).json, rows(api)
    assert merge(api, 2, 1).error == (423, "scores_paused")
    assert (table(api, club, 1).json, rows(api)) == before


def test_a_hidden_name_stays_hidden(api, store, clock, play):
    club = club_of(api, 1, 2)
    play(DAY, 2, 0)
    moderating.set_hidden(store, id_of(2), True)
    merge(api, 3, 2)
    play("2026-06-16", 3, 0)
    assert {row["pseudonym"] for row in table(api, club, 1).json["members"]} == {
        "Joueur 1",
        HIDDEN_PSEUDONYM,
    }
    assert [name for day in (DAY, "2026-06-16") for name, _ in rows(api, date=day)] == [
        HIDDEN_PSEUDONYM
    ] * 2


def test_a_spare_key_that_read_the_best_game_cannot_hand_a_copy_back(api, store, clock):
    clock.set("2026-06-14T12:00+02:00")
    club = club_of(api, 1, 2)
    store.open_day(field.DAY)
    clock.set("2026-06-14T23:55+02:00")
    merge(api, 9, 2)
    best = send(api, clock, f"{DAY}T08:00", 1, 1)[1]
    thrown = send(api, clock, f"{DAY}T09:00", 9, 2)[1]
    assert thrown != best
    copy = ask(api, "/game", 9, club=club["club"], member=id_of(1)).json["game"]
    clock.set(f"{DAY}T10:00+02:00")
    api.send(copy, 2, date=DAY)
    merge(api, 2, 9)
    days = {row["id"]: row["days"] for row in table(api, club, 2).json["members"]}
    assert days == {id_of(1): {DAY: best}, id_of(2): {DAY: thrown}}
    assert len(rows(api)) == 2


def test_a_merge_gives_no_second_try_after_the_operator_removed_the_first(api, store, clock):
    send(api, clock, f"{DAY}T09:00", 1, 1)
    moderating.remove_entry(store, f"daily/{DAY}", id_of(1), clock())
    send(api, clock, f"{DAY}T10:00", 2, 2)
    merge(api, 2, 1)
    assert rows(api) == []
    merge(api, 3, 2)
    assert send(api, clock, f"{DAY}T11:00", 3, 3)[0].error == (409, "already_played")
