"""The built engine, in Chromium, against CPython."""

import json

import pytest

from coinche.bots import BOT_IDS
from tests.support.same_games import START_REPLAYING, erratic_game, worker_path


@pytest.mark.parametrize("bots", BOT_IDS)
def test_the_browser_and_cpython_give_the_same_moves_and_scores(visit, bots):
    games = [erratic_game(number, bots) for number in range(50)]
    page = visit("/faq.html").page
    page.evaluate(
        f"(given) => ({START_REPLAYING})(...given)", [worker_path(), [each for each, _ in games]]
    )
    found = page.wait_for_function("() => window.replayed").json_value()
    assert json.loads(found) == [expected for _, expected in games]
