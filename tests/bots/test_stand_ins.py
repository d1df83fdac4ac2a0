"""The arena's players that are not our bots: the noisy stand-in for a person, and Bid v6."""

import random
from array import array

import pytest

from coinche.bots.choice import Choice
from coinche.game import new_game
from coinche.view import view_of
from coinche_cli.arena.noisy import noisy_choice, stray_calls
from coinche_cli.arena.teams import team_named
from coinche_cli.arena.v6 import load_v6
from coinche_cli.failure import CommandError
from tests.bots.test_arena import arena, needs_colver
from tests.engine.hidden_cards import redealt
from tests.support.command import error_line
from tests.support.deals import after, deal_with, random_playout
from tests.support.games import seed_number

V6_BYTES = 2_445_488


def positions(deals):
    chance = random.Random(1)
    for number in range(deals):
        for deal in random_playout(new_game(seed_number(number)).deal, chance):
            if deal.turn is not None:
                yield deal


def seen(deal):
    return view_of(deal, deal.turn, (0, 0))


@pytest.mark.parametrize(
    ("calls", "meant", "strays"),
    [
        ("", "90H", "80H 100H pass"),
        ("", "80H", "90H pass"),
        ("pass pass pass 90S", "100H", "110H pass"),
        ("", "pass", "80H"),
        ("pass pass 80D 90S", "pass", "100H 100D"),
        ("pass pass pass 110S", "pass", "120H"),
        ("pass pass pass 120S", "pass", ""),
        ("80H coinche", "pass", ""),
        ("pass pass pass 120S", "coinche", "pass"),
    ],
)
def test_a_call_strays_as_a_persons_does(calls, meant, strays):
    deal = after(deal_with("7H 8H 9H JH AS 7S AD AC"), calls)
    assert stray_calls(seen(deal), meant) == strays.split()


def test_noisy_strays_in_fifteen_choices_in_a_hundred():
    def last_legal(view):
        return Choice(move=view.legal[-1], principle="meant")

    strayed = {True: [], False: []}
    for deal in positions(300):
        choice = noisy_choice(last_legal, seen(deal))
        assert choice.move in deal.legal
        if len(deal.legal) > 1:
            strayed[deal.auction.turn is None].append(choice.principle == "strays")
    for choices in strayed.values():
        assert sum(choices) / len(choices) == pytest.approx(0.15, abs=0.025)


def test_hidden_cards_never_change_what_noisy_does():
    noisy, chance = team_named("noisy"), random.Random(2)
    twins = [(deal, twin) for deal in positions(10) if (twin := redealt(deal, chance))]
    assert len(twins) > 100
    assert all(noisy(deal, (0, 0)) == noisy(twin, (0, 0)) for deal, twin in twins)


def test_noisy_gives_the_same_figures_in_any_number_of_jobs():
    duel = ("classique-1+noisy", "classique-1", "--deals", 12)
    assert arena(*duel, "--jobs", 2) == arena(*duel, "--jobs", 1)


@pytest.fixture(scope="module")
def made_up_weights(tmp_path_factory):
    """A random network of Bid v6's shape: the real one is not ours to ship."""
    chance, path = random.Random(3), tmp_path_factory.mktemp("v6") / "random.bin"
    path.write_bytes(array("f", (chance.random() - 0.5 for _ in range(V6_BYTES // 4))).tobytes())
    return path


@needs_colver
def test_v6_makes_legal_calls_whatever_the_hidden_cards(made_up_weights):
    v6, chance, calls = load_v6(made_up_weights), random.Random(4), set()
    for deal in positions(40):
        if deal.auction.turn is not None:
            call = v6(seen(deal)).move
            assert call in deal.legal
            assert v6(seen(redealt(deal, chance))).move == call
            calls.add(call)
    assert len(calls) > 3


@needs_colver
def test_v6_is_loaded_once_and_plays_no_card(made_up_weights):
    v6 = load_v6(made_up_weights)
    assert load_v6(made_up_weights) is v6
    with pytest.raises(CommandError, match="only bids"):
        v6(seen(after(deal_with(), "80H pass pass pass")))


@needs_colver
def test_missing_or_wrong_weights_get_one_line_that_says_how_to_fetch_them(made_up_weights):
    folder = made_up_weights.parent
    for flag, words in [
        ((), "needs its weights"),
        (("--v6-weights", folder / "absent.bin"), "cannot read"),
        (("--v6-weights", folder), "is not Bid v6's"),
        (("--v6-weights", made_up_weights), "is not Bid v6's"),
    ]:
        line = error_line("arena", "classique", "v6", "--cards", "classique", *flag)
        assert words in line
        assert "colver==0.9.1" in line
