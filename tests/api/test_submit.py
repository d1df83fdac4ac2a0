import random

import pytest

from coinche.bots import BOT_IDS, LEVELS, level_of
from coinche.cards import DECK
from coinche.errors import CoincheError
from coinche.game import advance, is_finished, new_game
from coinche.replay import until_player
from coinche_api.bots import load_bot
from tests.support.field import DATE, DAY
from tests.support.games import bot_game, careless_game, replayed, score_of_record, seed_number

FREE = bot_game(seed_number(1))


def test_a_daily_game_is_replayed_and_ranked(api, today):
    game = bot_game(today["seed"], today["bots"])
    score, totals = score_of_record(game), list(replayed(game).totals)
    answer = api.send(game, date=today["date"])
    assert answer.status == 201
    assert answer.json == {"score": score, "totals": totals, "best": score, "rank": 1, "players": 1}
    [row] = api.board()["entries"]
    assert (row["pseudonym"], row["score"], row["totals"]) == ("Joueur 1", score, totals)


def test_the_first_daily_game_stands(api, today):
    first = api.send(careless_game(today["seed"], bots=today["bots"]), date=today["date"])
    assert api.send(bot_game(today["seed"], today["bots"]), date=today["date"]).error == (
        409,
        "already_played",
    )
    assert [row["score"] for row in api.board()["entries"]] == [first.json["score"]]


def test_a_stored_game_sent_again_is_200_even_after_the_day_closes(api, clock, today):
    game = bot_game(today["seed"], today["bots"])
    first = api.send(game, date=today["date"])
    for moment in ("2026-06-15T13:00+02:00", "2026-06-20T13:00+02:00"):
        clock.set(moment)
        again = api.send(game, date=today["date"])
        assert (again.status, again.json) == (200, first.json)


def test_a_day_accepts_scores_for_two_more_hours(api, clock, today):
    game = bot_game(today["seed"], today["bots"])
    clock.set("2026-06-16T01:59:59+02:00")
    assert api.send(game, player=1, date=today["date"]).status == 201
    clock.set("2026-06-16T02:00:00+02:00")
    assert api.send(game, player=2, date=today["date"]).error == (410, "day_closed")
    assert api.board(date=today["date"])["players"] == 1
    assert api.board()["players"] == 0


def test_another_days_seed_does_not_rank(api, clock, today):
    clock.set("2026-06-16T00:30+02:00")
    yesterdays = bot_game(today["seed"], today["bots"])
    assert api.send(yesterdays, date="2026-06-16").error == (422, "wrong_day")
    api.get("/api/daily")
    assert api.send(yesterdays, date="2026-06-16").error == (422, "wrong_day")
    assert api.send(FREE, date="2026-06-16").error == (422, "wrong_day")
    assert api.send(yesterdays, date="9999-12-31").error == (422, "wrong_day")
    assert api.board()["players"] == 0


def test_a_daily_seed_never_ranks_as_a_free_game(api, today):
    assert api.send(bot_game(today["seed"], today["bots"])).error == (422, "daily_seed")


def test_the_best_free_game_of_the_month_stands(api, clock):
    games = {score_of_record(g): g for g in (bot_game(seed_number(n)) for n in range(8))}
    low, middle, high = sorted(games)[-3:]
    sent = [api.send(games[score]) for score in (middle, low, high, high)]
    assert [(answer.status, answer.json["score"], answer.json["best"]) for answer in sent] == [
        (201, middle, middle),
        (200, low, middle),
        (201, high, high),
        (200, high, high),
    ]
    clock.set("2026-07-01T00:00+02:00")
    assert api.send(games[high]).status == 200
    assert api.board(board="free")["players"] == 0
    assert api.send(games[low]).status == 201
    assert [row["score"] for row in api.board(board="free")["entries"]] == [low]
    assert [row["score"] for row in api.board(board="free", month="2026-06")["entries"]] == [high]


def test_a_score_of_zero_ranks(api):
    bot, decisions = load_bot(FREE["bots"]), []
    game = until_player(new_game(seed_number(3)), bot)
    while not is_finished(game):
        rash = [move for move in ("surcoinche", "capotS") if move in game.deal.legal]
        decisions.append([*rash, *game.deal.legal][0])
        game = until_player(advance(game, decisions[-1]), bot)
    answer = api.send(FREE | {"seed": seed_number(3), "decisions": decisions})
    assert (answer.status, answer.json["score"], answer.json["rank"]) == (201, 0, 1)


def test_a_cut_record_and_an_extra_move_are_refused_with_their_index(api):
    decisions = FREE["decisions"]
    cut = api.send(FREE | {"decisions": decisions[:-1]})
    assert cut.error == (422, "unfinished_game")
    assert f"decisions[{len(decisions) - 1}]" in cut.message
    extra = api.send(FREE | {"decisions": [*decisions, "pass"]})
    assert extra.error == (422, "illegal_move")
    assert f"decisions[{len(decisions)}]" in extra.message
    assert api.board(board="free")["players"] == 0


@pytest.mark.parametrize("claim", [{"score": 3000}, {"totals": [2000, 0]}, {"rank": 1}])
def test_a_claimed_score_is_refused(api, claim):
    assert api.send(FREE, **claim).error == (422, "invalid_request")
    assert api.send(FREE | claim).error == (422, "invalid_record")
    assert api.board(board="free")["players"] == 0


def test_a_changed_record_is_refused_or_scored_by_its_own_replay(api):
    chance, expected, refused = random.Random(2), {}, 0
    for player in range(60):
        decisions = list(FREE["decisions"])
        place = chance.randrange(len(decisions) - 1)
        if player % 2:
            decisions[place] = chance.choice(DECK)
        else:
            decisions[place : place + 2] = reversed(decisions[place : place + 2])
        game = FREE | {"decisions": decisions}
        try:
            score = score_of_record(game)
        except CoincheError:
            score = None
        assert api.send(game, player=player).status == (422 if score is None else 201)
        refused += score is None
        if score is not None:
            expected[f"Joueur {player}"] = score
    assert refused
    assert expected
    rows = api.board(board="free", limit=100)["entries"]
    assert {row["pseudonym"]: row["score"] for row in rows} == expected


@pytest.mark.parametrize("level", LEVELS)
def test_every_id_of_a_level_ranks_on_that_levels_board(api, level):
    ids = [bots for bots in BOT_IDS if level_of(bots) == level]
    for player, bots in enumerate(ids, start=1):
        assert api.send(bot_game(seed_number(1), bots), player).status == 201
    assert api.board(board="free", level=level)["players"] == len(ids)


def test_a_day_that_was_open_before_new_bots_came_keeps_its_own(api, store, clock):
    store.open_day(DAY)
    assert api.get("/api/daily").json["bots"] == "classique-1"
    assert api.send(bot_game(DAY.seed, "classique-2"), date=DATE).error == (422, "wrong_day")
    assert api.send(bot_game(DAY.seed, "classique-1"), date=DATE).status == 201
    clock.set("2026-06-16T00:00+02:00")
    assert api.get("/api/daily").json["bots"] == "classique-3"
