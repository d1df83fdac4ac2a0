"""What whole games between bots look like. docs/measurements.md has larger runs."""

from statistics import median

import pytest

from coinche.bots import LEVELS
from coinche.bots.first.manners import PLIANT_HABITS
from coinche.bots.knowledge.habits import opens_without_trump
from coinche.bots.second import manners
from coinche.deal import count_of
from coinche.game import advance, deals_of, is_finished, new_game
from coinche.replay import bot_move
from coinche_api.bots import load_bot
from coinche_cli.arena.duel import Duel
from coinche_cli.arena.figures import figures_of
from harness import measures
from harness.auditing import audit, faults_and_measures
from harness.standards import SECOND
from tests.support.games import seed_number

pytestmark = pytest.mark.long


def played_games(bot, count):
    for number in range(count):
        game = new_game(seed_number(number))
        while not is_finished(game):
            game = advance(game, bot_move(game, bot))
        yield [count_of(deal) for deal in deals_of(game)]


def check_contracts(games):
    counts = [count for game in games for count in game]
    outcomes = [count.outcome for count in counts if count is not None]
    assert counts.count(None) <= 0.05 * len(counts)
    assert len(outcomes) - outcomes.count("failed") >= 0.6 * len(outcomes)


def check_firm_habits(counts, pliant):
    for fault in counts.keys() - {habit.__name__ for habit in pliant}:
        made, chances = counts[fault]
        assert made <= 0.05 * chances, fault


def duel(a, b, *, games):
    pairs = [Duel(a=a, b=b, seed="tests").game(number) for number in range(games)]
    return figures_of(pairs, are_games=True)


def test_the_first_classique_seldom_passes_out_and_plays_short_games(first_classique):
    games = list(played_games(first_classique, 1000))
    check_contracts(games)
    assert 6 <= median(len(game) - game.count(None) for game in games) <= 9


def test_the_first_expert_seldom_passes_out_and_makes_its_contracts():
    check_contracts(list(played_games(load_bot("expert-1"), 150)))


@pytest.mark.parametrize(("level", "short_games"), [("classique", 0.6), ("expert", 0.5)])
def test_a_level_bids_like_a_club(level, short_games):
    figures = duel(level, level, games=150)
    assert 0.35 <= figures.both_sides_bid <= 0.6
    assert figures.games_of_six_to_nine >= short_games
    assert figures.passed_out <= 0.03
    assert figures.a.made >= 0.7
    assert figures.a.above_contract < 26
    assert 0.05 <= figures.a.coinched <= 0.15


@pytest.mark.parametrize(
    ("level", "call", "games"),
    [
        ("classique-1", "pass", 200),
        ("classique", "pass", 800),
        ("classique", "coinche", 30),
        ("expert", "pass", 60),
        ("expert", "coinche", 30),
    ],
)
def test_a_pair_that_always_makes_the_same_call_loses(level, call, games):
    assert duel(f"{level}:{call}", level, games=games).games_won.mean < 0.45


def test_the_expert_beats_classique():
    assert duel("expert", "classique", games=60).games_won.mean >= 0.65


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_beats_its_first_id(level):
    assert duel(level, f"{level}-1", games=200).games_won.mean > 0.5


def test_the_first_classique_breaks_no_habit_and_no_promise(first_classique):
    counts = audit(first_classique, 600)
    assert len(counts) == 16
    assert {fault: made for fault, (made, _) in counts.items() if made} == {}


def test_the_first_expert_keeps_its_promises_and_its_firm_habits():
    counts = audit(load_bot("expert-1"), 600)
    promises = ("promises_too_much", "counts_hand_twice", "coinches_on_a_hunch")
    assert [counts[fault][0] for fault in promises] == [0, 0, 0]
    check_firm_habits(counts, PLIANT_HABITS)


def test_a_club_bot_keeps_its_promises_and_its_firm_habits_and_shows_its_hand(club_bot):
    counts, measured = faults_and_measures(club_bot, 2000, SECOND)
    assert [counts[fault][0] for fault in ("promises_too_much", "coinches_on_a_hunch")] == [0, 0]
    # The taker's first lead has a bound of its own, below.
    check_firm_habits(counts, (*manners.PLIANT_HABITS, opens_without_trump))
    shares = {name: count / cases for name, (count, cases) in measured.items()}
    assert shares[measures.SPEAKS_OVER_80] >= 0.85
    assert shares[measures.OPENS_ON_BELOTE] >= 0.9
    assert shares[measures.FALSE_SIGNAL] < 0.15
    assert shares[measures.TRUMP_AT_FIRST_TRICK] >= 0.9
    assert shares[measures.TRUMP_AT_FIRST_LEAD] >= 0.9
