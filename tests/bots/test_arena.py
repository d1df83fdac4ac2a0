import json
from dataclasses import replace
from importlib.util import find_spec
from math import sqrt

import pytest

from coinche.deal import moves_of
from coinche.game import new_game
from coinche.view import view_of
from coinche_cli.arena.duel import Duel, Result, play_out
from coinche_cli.arena.figures import figures_of, ratio
from coinche_cli.arena.teams import team_named
from coinche_cli.failure import CommandError
from tests.support.command import error_line, run
from tests.support.deals import after, deal_with
from tests.support.games import seed_number

needs_colver = pytest.mark.skipif(not find_spec("colver"), reason="the peer group is optional")


def arena(*args):
    status, out, err = run("arena", *args, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def test_swapping_the_sides_cancels_the_luck_of_the_cards():
    figures = arena("classique", "classique", "--deals", 40, "--jobs", 1)
    assert figures["deals"] == 80
    assert figures["margin"] == {"mean": 0, "interval": 0}
    assert figures["a"] == figures["b"]


def test_the_number_of_jobs_changes_no_figure():
    duel = ("classique", "classique:coinche", "--games", 6)
    figures = arena(*duel, "--jobs", 2)
    assert figures == arena(*duel, "--jobs", 1)
    assert figures["games"] == 12
    assert (figures["a"]["coinched"], figures["b"]["contracts"]) == (1, 0)


def test_the_report_gives_each_figure():
    status, out, _ = run("arena", "classique", "classique:pass", "--deals", 60, "--jobs", 1)
    assert status == 0
    for words in ("a deal", "games won", "Passed out", "of 120 deals", "made", "coinched"):
        assert words in out
    for words in ("Both sides bid", "6 to 9 deals", "above the contract", "A's coinches"):
        assert words in out


def test_card_play_is_compared_after_one_auction():
    duel = Duel(a="expert:pass", b="classique:coinche", seed="x", auction="classique")
    for number in range(40):
        (first,), (second,) = duel.deal(number)
        assert {first.takers, second.takers} == {0, 1}
        assert first.is_coinched == second.is_coinched


@pytest.mark.parametrize("amount", ["--deals", "--games"])
def test_bidding_is_compared_with_one_bot_playing_every_card(amount):
    rest = ("classique-1:coinche", amount, 3, "--jobs", 1)
    figures = arena("classique-1", *rest, "--cards", "expert-1")
    assert figures != arena("classique-1", *rest)
    pair = ("classique-1:pass", "classique-1", amount, 3, "--jobs", 1)
    assert arena("expert-1:pass", *pair[1:], "--cards", "classique-1") == arena(*pair)


@pytest.mark.parametrize(
    ("calls", "is_contested", "above", "gain"),
    [
        ("100H pass pass pass", False, 82, 0),
        ("pass 80S 100H pass pass pass", True, 82, 0),
        ("pass 100H coinche pass", False, -100, 262),
        ("100H coinche pass", False, 82, -250),
        ("100H coinche surcoinche", False, 82, -750),
    ],
)
def test_a_result_says_what_the_auction_was_worth(monkeypatch, calls, is_contested, above, gain):
    """South holds every heart, and takes every trick whoever bid them."""
    start = after(deal_with("7H 8H 9H TH JH QH KH AH"), calls)
    monkeypatch.setattr(Duel, "_start", lambda self, number: start)
    (first,), (second,) = Duel(a="classique-1", b="classique-1", seed="x").deal(0)
    for result in (first, second):
        assert result.is_contested == is_contested
        assert (result.above_contract, result.coinche_gain) == (above, gain)


def test_the_auctions_figures_are_counted_for_the_right_pair():
    beaten = Result(score=(500, 0), takers=1, is_coinched=True, above_contract=-9, coinche_gain=250)
    made = replace(beaten, is_made=True, is_contested=True, above_contract=29, coinche_gain=-150)
    short, usual = [beaten] * 5 + [Result()], [made] * 6
    figures = figures_of([(short, usual), (usual, usual)], are_games=True)
    assert (figures.both_sides_bid, figures.games_of_six_to_nine) == (0.75, 0.75)
    assert (figures.a.above_contract, figures.b.coinches, figures.b.coinche_gain) == (None, 0, None)
    assert figures.b.above_contract == pytest.approx((18 * 29 - 5 * 9) / 23)
    assert figures.a.coinches == 23
    assert figures.a.coinche_gain.mean == pytest.approx((5 * 250 - 18 * 150) / 23)


def test_a_mixed_pair_seats_one_bot_of_each_level(classique, expert):
    game = new_game(seed_number(1))
    deal = play_out(game.deal, (team_named("expert+classique"),) * 2)
    replayed = game.deal
    for move in moves_of(deal):
        bot = expert if replayed.turn < 2 else classique
        assert bot(view_of(replayed, replayed.turn, (0, 0))).move == move
        replayed = after(replayed, move)


def test_the_interval_is_that_of_a_mean():
    estimate = ratio([(10, 2), (30, 2), (50, 2)])
    assert estimate.mean == 15
    assert estimate.interval == pytest.approx(1.96 * 10 / sqrt(3))


def test_deals_are_strung_into_games_at_each_table():
    won = Result(score=(500, 0), takers=0, is_made=True)
    lost = Result(score=(0, 1000), takers=0, is_coinched=True)
    pairs = [([won], [lost]), ([Result()], [lost]), ([won], [won])]
    figures = figures_of(pairs, are_games=False)
    assert (figures.games, figures.games_won.mean) == (3, pytest.approx(1 / 3))
    assert figures.margin.mean == pytest.approx(-500 / 6)
    assert figures.passed_out == pytest.approx(1 / 6)
    assert (figures.a.contracts, figures.a.made, figures.a.coinched) == (5, 0.6, 0.4)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["classique", "nobody"], "unknown bot 'nobody'"),
        (["classique:shout", "classique"], "expected pass or coinche"),
        (["classique", "classique", "--deals", 0], "--deals"),
        (["classique", "classique", "--games", 5, "--deals", 5], "neither"),
        (["classique:pass", "classique:pass", "--games", 2], "no game can end"),
        (["classique", "classique", "--auction", "classique:pass", "--jobs", 1], "never bids"),
        (["classique", "classique", "--cards", "nobody"], "unknown bot 'nobody'"),
        (["classique", "classique", "--cards", "expert", "--auction", "expert"], "nothing to"),
    ],
)
def test_a_bad_request_gets_one_line(args, words):
    assert words in error_line("arena", *args)


def test_a_missing_peer_is_named(monkeypatch):
    monkeypatch.setattr("coinche_cli.arena.teams.find_spec", lambda name: None)
    with pytest.raises(CommandError, match="needs Colver"):
        team_named.__wrapped__("rule")


@needs_colver
def test_colver_plays_whole_deals_by_our_rules():
    duel = Duel(a="rule", b="classique", seed="tests")
    figures = figures_of([duel.deal(number) for number in range(150)], are_games=False)
    assert figures.a.contracts > 100
    assert figures.a.coinched > 0


@needs_colver
def test_colver_under_trumps_where_it_would_discard():
    hands = ("AS 7D 8D 9D TD JD QD KD", "JH 7C 8C 9C TC JC QC KC", "7H QH 8H AD AC 9H KH TH")
    deal = after(deal_with(*hands), "80H pass pass pass AS JH")
    assert team_named("rule")(deal, (0, 0)) == "7H"
