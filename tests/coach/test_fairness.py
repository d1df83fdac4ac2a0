"""A mark, its reason and its weight in accuracy rest on what the player could know."""

import random
from itertools import islice

import pytest

from coinche.bots.choice import Choice
from coinche.deal import moves_of
from coinche.dealing import deal_hands
from coinche_api.bots import load_bot
from frontend.bridge.opinions import assessment_json
from harness.redeals import redealt
from tests.coach import study
from tests.review.positions import judge_at
from tests.support.games import careless_game, replayed, seed_number


def assess_with_other_hands(monkeypatch, course, move, deal):
    """The same game, but that its first deal is this one and the bots repeat their moves."""

    def repeat(view):
        played = sum(len(trick.cards) for trick in (*view.tricks, view.trick))
        return Choice(move=moves_of(deal)[len(view.auction.calls) + played], principle="forced")

    with monkeypatch.context() as patch:
        patch.setattr("coinche.game.deal_hands", lambda seed, number: deal.dealt)
        patch.setattr("frontend.bridge.study.bot_named", lambda *_: repeat)
        walk = study.studied(course)._walk
        assert [set(hand) for hand in walk.game.deal.dealt] == [set(hand) for hand in deal.dealt]
    view, judge = walk.view_to_move(), judge_at(course["bots"])
    return judge.assess(view, move)


@pytest.mark.long
def test_redealing_the_hidden_cards_never_changes_what_the_coach_says(monkeypatch):
    chance, compared = random.Random(0), []
    for number in range(12):
        record = careless_game(seed_number(number), bots=("classique-1", "classique-2")[number % 2])
        table = load_bot(record["bots"])
        real = deal_hands(record["seed"], 0)
        for judged in study.judge(study.until(record, 10)):
            course = study.until(record, judged["decision"])
            if judged["deal"] > 0:
                break
            found = assess_with_other_hands(
                monkeypatch, course, judged["played"], replayed(course).deal
            )
            assert study.as_sent(assessment_json(found)).items() <= judged.items()
            for deal in islice(redealt(replayed(course), chance, table), 2):
                moved = sum(len(set(a) - set(b)) for a, b in zip(deal.dealt, real, strict=True))
                other = assess_with_other_hands(monkeypatch, course, judged["played"], deal)
                assert other == found
                if moved > 2:
                    compared.append((len(deal.tricks), found.is_marked))
    assert len(compared) > 100
    assert sum(is_marked for _, is_marked in compared) > 15
    assert any(tricks >= 5 and is_marked for tricks, is_marked in compared)
