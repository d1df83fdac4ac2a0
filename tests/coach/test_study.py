"""What the analysis worker tells the page, against the engine's own replay."""

import pytest

from coinche.deal import moves_of
from coinche.errors import CoincheError
from coinche.game import deals_of, final_score
from tests.coach import study
from tests.support.games import bot_game, careless_game, replayed, seed_number

GAME = careless_game(seed_number(3))


def steps_of(retraced):
    return [step for deal in retraced["deals"] for step in deal["steps"]]


def test_a_retraced_game_is_the_replayed_one():
    retraced, game = study.retrace(GAME), replayed(GAME)
    assert (retraced["score"], tuple(retraced["totals"])) == (final_score(game), game.totals)
    assert [deal["line"] for deal in retraced["deals"]] == retraced["sheet"]
    totals = [0, 0]
    for shown, deal in zip(retraced["deals"], deals_of(game), strict=True):
        assert [step["move"] for step in shown["steps"]] == moves_of(deal)
        assert [set(hand) for hand in shown["start"]["hands"]] == [set(h) for h in deal.dealt]
        assert (shown["dealer"], shown["totalsBefore"]) == (deal.dealer, totals)
        totals = shown["line"]["totals"]


def test_each_position_follows_from_the_step_before_it():
    for deal in study.retrace(GAME)["deals"]:
        before = deal["start"]
        for step in deal["steps"]:
            seat, move, after = step["seat"], step["move"], step["after"]
            assert before["turn"] == seat
            if before["bidding"]:
                assert after["calls"] == [*before["calls"], {"seat": seat, "call": move}]
            else:
                assert after["hands"][seat] == [c for c in before["hands"][seat] if c != move]
                assert after["trick"]["plays"][-1] == {"seat": seat, "card": move}
            before = after
        if deal["contract"]:
            assert before["points"] == deal["line"]["count"]["reached"]


def test_only_classique_gives_its_reasons():
    for step in steps_of(study.retrace(GAME)):
        assert (step["principle"] is None) == (step["seat"] == 0)
    against_experts = study.until(bot_game(seed_number(4), "expert-1"), 12)
    assert {step["principle"] for step in steps_of(study.retrace(against_experts))} == {None}


def test_an_unfinished_game_ends_with_its_open_deal():
    retraced = study.retrace(study.until(GAME, 14))
    assert (retraced["score"], len(retraced["sheet"])) == (None, 1)
    assert retraced["deals"][1]["line"] is None
    assert steps_of(retraced)[-1]["after"]["turn"] == 0


def test_exactly_the_real_choices_are_judged():
    retraced, judged = study.retrace(GAME), study.judge(GAME)
    own = [step for step in steps_of(retraced) if step["seat"] == 0]
    assert [(step["decision"], step["move"]) for step in own] == list(enumerate(GAME["decisions"]))
    found = [retraced["deals"][each["deal"]]["steps"][each["step"]] for each in judged]
    assert found == [step for step in own if step["isChoice"]] != own
    assert [(j["decision"], j["played"]) for j in judged] == [
        (step["decision"], step["move"]) for step in found
    ]


def test_an_exercise_gets_the_verdict_of_the_review():
    marked = study.marks(GAME)[0]
    tried = study.assess(study.until(GAME, marked["decision"]), marked["played"])
    assert tried == {key: marked[key] for key in ("played", "better", "cost", "reason")}
    at = (marked["decision"], marked["played"], marked["better"])
    assert study.explain(GAME, *at) == marked["reason"]


def test_verdicts_asked_one_by_one_are_the_whole_reviews():
    opening = study.until(GAME, 12)
    one_by_one = study.studied(opening)
    verdicts = [study.as_sent(one_by_one.verdict(decision)) for decision in one_by_one.suspects()]
    assert sorted(verdicts, key=lambda each: each["decision"]) == study.judge(opening) != verdicts


def test_another_line_leaves_the_game_at_its_move_and_is_played_to_the_end():
    marked = study.marks(GAME)[0]
    real = study.retrace(GAME)["deals"][marked["deal"]]["steps"]
    line = study.other_line(GAME, marked["decision"], marked["better"])
    assert line["steps"][: marked["step"]] == real[: marked["step"]]
    assert line["steps"][marked["step"]]["move"] == marked["better"]
    assert line["steps"][-1]["after"]["turn"] is None
    assert line["line"] is not None


@pytest.mark.parametrize(
    "task",
    [
        lambda: study.retrace(GAME | {"decisions": ["JH"]}),
        lambda: study.retrace(GAME | {"decisions": [*GAME["decisions"], "pass"]}),
        lambda: study.retrace(GAME | {"seed": "abc"}),
        lambda: study.retrace(GAME | {"bots": "classique-99"}),
        lambda: study.assess(study.until(GAME, 0), "surcoinche"),
        lambda: study.hint(GAME),
        lambda: study.explain(GAME, 9999, "pass", "80S"),
        lambda: study.other_line(GAME, 0, "JH"),
    ],
)
def test_what_breaks_a_rule_is_refused(task):
    with pytest.raises(CoincheError):
        task()
