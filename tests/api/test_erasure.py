from coinche_api.names import HIDDEN_PSEUDONYM, player_of
from coinche_api.players import moderating
from coinche_api.players.erasing import pause_scores
from tests.support.clock import Clock
from tests.support.games import bot_game, careless_game, score_of_record, seed_number

LOW, HIGH = sorted((bot_game(seed_number(number)) for number in (1, 2)), key=score_of_record)


def rows(api, **query):
    return [(row["rank"], row["pseudonym"]) for row in api.board(**query)["entries"]]


def test_erasure_clears_every_board_and_moves_the_others_up(api, clock, today):
    api.send(bot_game(today["seed"], today["bots"]), date=today["date"])
    api.send(HIGH)
    api.send(LOW, player=2)
    clock.set("2026-07-01T12:00+02:00")
    api.send(LOW)
    assert api.erase(1).json == {"erased": 3}
    assert api.erase(1).json == {"erased": 0}
    assert api.board(date=today["date"])["players"] == api.board(board="free")["players"] == 0
    assert rows(api, board="free", month="2026-06") == [(1, "Joueur 2")]


def test_erasing_a_daily_game_gives_no_second_try_but_free_play_goes_on(api, today):
    first = careless_game(today["seed"], bots=today["bots"])
    api.send(first, date=today["date"])
    api.send(HIGH)
    api.erase(1)
    assert api.send(LOW).status == 201
    for game in (first, bot_game(today["seed"], today["bots"])):
        assert api.send(game, date=today["date"]).error == (409, "already_played")
    assert api.post("/api/standing", {"player_key": f"{1:032x}"}).json["entry"] is None
    assert api.erase(1).json == {"erased": 1}


def test_a_score_that_comes_after_a_pausing_erasure_is_refused_until_the_pause_ends(
    api, clock, today
):
    def send_both():
        return [api.send(LOW), api.send(bot_game(today["seed"], today["bots"]), date=today["date"])]

    api.post("/api/erase", {"player_key": f"{1:032x}", "pause_scores": True})
    for late in send_both():
        assert (late.error, late.headers["Retry-After"]) == ((423, "scores_paused"), "300")
    assert api.board()["players"] == api.board(board="free")["players"] == 0
    assert api.send(LOW, player=2).status == 201
    clock.set("2026-06-15T12:05:01+02:00")
    assert [sent.status for sent in send_both()] == [201, 201]


def test_an_erasure_just_before_a_score_is_stored_still_takes_it(api, store, monkeypatch):
    put = store.put

    def overtaken(*arguments, **options):
        pause_scores(store, player_of(f"{1:032x}"), Clock()())
        return put(*arguments, **options)

    monkeypatch.setattr(store, "put", overtaken)
    assert api.send(LOW).status == 423
    assert rows(api, board="free") == []


def test_erasure_needs_a_key(api):
    assert api.post("/api/erase", {"player_key": "ab"}).error == (422, "invalid_request")
    assert api.get("/api/erase").error == (405, "method_not_allowed")


def test_a_hidden_pseudonym_stays_hidden_on_later_games_until_it_is_shown(api, store, today):
    api.send(LOW)
    api.send(LOW, player=2)
    player = player_of(f"{1:032x}")
    assert moderating.set_hidden(store, player, True) == 1
    assert rows(api, board="free") == [(1, HIDDEN_PSEUDONYM), (1, "Joueur 2")]
    api.send(HIGH)
    api.send(bot_game(today["seed"], today["bots"]), date=today["date"])
    assert rows(api, board="free") == [(1, HIDDEN_PSEUDONYM), (2, "Joueur 2")]
    assert rows(api) == [(1, HIDDEN_PSEUDONYM)]
    assert moderating.set_hidden(store, player, False) == 2
    assert rows(api) == [(1, "Joueur 1")]
