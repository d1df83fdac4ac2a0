"""What the server gives back to a device that has only a key."""

from coinche_api.players import moderating
from tests.support.clubs import ask, club_of, id_of, key_of
from tests.support.games import bot_game, score_of_record, seed_number


def profile(api, player, **fields):
    return api.post("/api/player", {"player_key": key_of(player)} | fields).json


def days_in(answer):
    return [game["date"] for game in answer["games"]]


def test_it_has_the_name_the_clubs_and_each_ranked_game_of_that_player_alone(api, play):
    club = club_of(api, 1, 2)
    scores = [play(day, 1, 0) for day in ("2026-06-15", "2026-06-16")]
    play("2026-06-16", 2, 1)
    api.send(free := bot_game(seed_number(1)), 1)
    found = profile(api, 1)
    assert (found["player_key"], found["pseudonym"]) == (key_of(1), "Joueur 1")
    assert found["clubs"] == [{"club": club["club"], "name": club["name"]}]
    assert days_in(found) == ["2026-06-15", "2026-06-16", None]
    assert [game["score"] for game in found["games"]] == [*scores, score_of_record(free)]
    assert [score_of_record(game["game"]) for game in found["games"]][:2] == scores


def test_a_stranger_has_nothing(api):
    found = profile(api, 1)
    assert (found["pseudonym"], found["clubs"], found["games"], found["mark"]) == (
        None,
        [],
        [],
        None,
    )


def test_a_mark_leaves_out_closed_days_until_one_of_them_changes(api, store, clock, play):
    for day in ("2026-06-12", "2026-06-13"):
        play(day, 1, 0)
    play("2026-06-13", 2, 0), play("2026-06-14", 2, 0)
    clock.set("2026-06-15T12:00+02:00")
    mark = profile(api, 1)["mark"]
    play("2026-06-15", 1, 0)
    news = profile(api, 1, since=mark)
    assert (days_in(news), news["complete"]) == (["2026-06-15"], False)
    assert profile(api, 1, since="no mark")["complete"]
    moderating.remove_entry(store, "daily/2026-06-12", id_of(1), clock())
    news = profile(api, 1, since=mark)
    assert (days_in(news), news["complete"]) == (["2026-06-13", "2026-06-15"], True)
    ask(api, "/merge", 1, former_key=key_of(2))
    assert "2026-06-14" in days_in(profile(api, 1, since=news["mark"]))


def test_a_chosen_name_outlasts_a_score_from_a_device_left_behind(api, play):
    play("2026-06-14", 1, 0)
    api.post("/api/pseudonym", {"player_key": key_of(1), "pseudonym": "Mamie"})
    play("2026-06-15", 1, 0)
    found = profile(api, 1)
    assert (found["pseudonym"], found["renaming"]) == ("Mamie", True)


def test_another_device_learns_of_an_erasure_and_of_a_merge(api, play):
    play("2026-06-15", 1, 0)
    ask(api, "/merge", 2, former_key=key_of(1))
    assert profile(api, 1) == profile(api, 2)
    assert profile(api, 1)["player_key"] == key_of(2)
    api.erase(2)
    for found in (profile(api, 1), profile(api, 2)):
        assert (found["pseudonym"], found["games"]) == (None, [])
        assert found["erased_at"].startswith("2026-06-15T10:00")
