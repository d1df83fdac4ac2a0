"""The tools that audit a bot, print its deals and compare its speed."""

from random import Random

import pytest

from benchmarks import audit, transcripts, values
from benchmarks.speed import games_in_turn, multiple_of_last_id
from coinche.bidding import BIDS, bid
from coinche.bots import BOT_IDS
from coinche.bots.knowledge.memory import Memory
from coinche.bots.second.conventions import offers_of
from coinche.bots.second.promises import Shown
from coinche.deal import make_move, score_of
from coinche.view import view_of
from harness import auditing, measures, self_play
from harness.standards import FIRST, SECOND, standard_of
from tests.support.deals import after, deal_with
from tests.support.games import seed_number

HANDS = (
    "JH 9H KH QH AS 7S 7D 8D",
    "JD 9D QD KD AC 7C 8C 9C",
    "AD TD TC JC QC KC 8S 9S",
    "AH TH 7H 8H TS JS QS KS",
)
PLAY = "80H pass pass pass"


def seen(moves):
    deal = after(deal_with(*HANDS), moves)
    return view_of(deal, deal.turn, (0, 0))


def printed(tool, monkeypatch, capsys, *args):
    monkeypatch.setattr("sys.argv", ["tool", *args])
    tool.main()
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("moves", "move", "expected"),
    [
        ("", "80H", {"OPENS_ON_BELOTE": True}),
        ("", "pass", {"OPENS_ON_BELOTE": False}),
        ("80H", "coinche", {"SPEAKS_OVER_80": True}),
        ("80H", "pass", {"SPEAKS_OVER_80": False}),
        ("80D", "pass", {}),
        ("90H", "pass", {}),
        ("pass pass 80S pass", "pass", {}),
        (PLAY, "AS", {"TRUMP_AT_FIRST_TRICK": False, "TRUMP_AT_FIRST_LEAD": False}),
        (
            PLAY,
            "9H",
            {"TRUMP_AT_FIRST_TRICK": True, "TRUMP_AT_FIRST_LEAD": True, "TOP_MASTER": False},
        ),
        (f"{PLAY} AS 7C 8S JS", "JH", {"TOP_MASTER": True}),
        (f"{PLAY} JH", "AC", {"THROWS_ACE": True}),
        (f"{PLAY} JH 7C TC", "7H", {"THROWS_ACE": False, "THROWS_ACE_LATE": False}),
        (f"{PLAY} JH 7C", "8S", {"FALSE_SIGNAL": True}),
        (f"{PLAY} JH 7C", "TC", {}),
        (f"{PLAY} AS 7C 8S JS JH 8C", "9S", {}),
        (f"{PLAY} 7S 9D 8S KS TS AS", "7C", {"THROWS_ACE": False, "THROWS_ACE_LATE": False}),
    ],
)
def test_a_move_counts_towards_the_measures_that_it_is_a_case_of(moves, move, expected):
    view = seen(moves)
    assert move in view.legal
    assert dict(measures.cases_of(view, move)) == {
        getattr(measures, name): did for name, did in expected.items()
    }


def test_an_ace_signal_is_one_that_the_partner_remembers(classique):
    signals = set()
    for number in range(40):
        for view, choice, deal in self_play.decisions(classique, self_play.numbered_deal(number)):
            is_false = dict(measures.cases_of(view, choice.move)).get(measures.FALSE_SIGNAL)
            if is_false is not None:
                suit = Memory(view_of(deal, view.seat, (0, 0))).call[view.seat]
                assert (suit, is_false) == (choice.move[1], f"A{suit}" not in view.hand)
                signals.add(is_false)
    assert signals


def test_each_id_is_held_to_its_own_conventions():
    assert (standard_of("expert-1"), standard_of("classique-2")) == (FIRST, SECOND)
    view = seen("80H")
    faults = auditing.faults_by_move(view, SECOND)
    offered = {bid(offer.value, offer.trump) for offer in offers_of(view, Shown(view.auction))}
    assert {call for call in faults if call in BIDS and not faults[call]} == offered
    assert faults["coinche"] == ["coinches_on_a_hunch"]


@pytest.mark.parametrize("tool", [audit, transcripts])
def test_a_tool_takes_an_id_and_a_seed(tool, monkeypatch, capsys):
    first, again, other = (
        printed(tool, monkeypatch, capsys, "classique-2", "--deals", "3", "--seed", seed)
        for seed in "aab"
    )
    assert first == again
    assert first.splitlines()[1:] != other.splitlines()[1:]


@pytest.mark.parametrize("tool", [audit, transcripts])
@pytest.mark.parametrize(
    ("args", "words"), [(["nobody"], "unknown bot"), (["expert", "--deals", "0"], "from 1")]
)
def test_a_tool_names_a_bad_argument(tool, args, words, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        printed(tool, monkeypatch, capsys, *args)
    assert words in capsys.readouterr().err


def test_the_ids_are_timed_in_turn_and_compared_with_the_one_before():
    records = games_in_turn([seed_number(0), seed_number(1)])
    assert tuple(record.bots for record in records) == BOT_IDS * 2
    replays = {"classique-1": [1, 2, 9], "classique-2": [3, 3, 3]}
    assert multiple_of_last_id("classique-1", replays) == ""
    assert multiple_of_last_id("classique-2", replays) == ", 1.50 times classique-1's"


def test_a_trial_plays_both_moves_out_in_the_same_cards(classique):
    def margin(deal, seat):
        while deal.turn is not None:
            deal = make_move(deal, classique(view_of(deal, deal.turn, (0, 0))).move)
        return score_of(deal)[seat % 2] - score_of(deal)[1 - seat % 2]

    losses = set()
    for start in map(self_play.numbered_deal, range(5)):
        steps = list(self_play.decisions(classique, start))
        befores = [start] + [deal for _, _, deal in steps]
        for trial in values.trials_of(classique, start, Random(0)):
            deal = befores[[view for view, _, _ in steps].index(trial.view)]
            made, other = (make_move(deal, move) for move in (trial.made, trial.other))
            assert trial.lost == margin(made, deal.turn) - margin(other, deal.turn)
            losses.add(trial.lost)
    assert min(losses) < 0 < max(losses)


def test_costs_are_summed_up_from_the_move_that_the_values_prefer():
    assert values.summary([2, -4, 30, -30], [1, -3, 50, 10]).endswith("3: 2, 30: 20")
