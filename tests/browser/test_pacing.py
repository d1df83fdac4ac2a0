"""The pauses that the page asks for, added up. No real time is measured."""

from tests.support.games import careless_game, replayed, seed_number
from tests.support.table import saved_game

# Notes each short wait, and ends it at once.
COUNT_WAITS = """
window.waits = [];
const realTimeout = setTimeout;
window.setTimeout = (act, ms) => {
    const isPause = ms > 0 && ms < 5000 && document.querySelector('.felt');
    if (isPause) waits.push(ms);
    return realTimeout(act, isPause ? 0 : ms);
};
"""


def test_at_normal_speed_a_deal_with_a_long_auction_pauses_for_under_45_seconds(visit):
    records = [careless_game(seed_number(number)) for number in range(60)]
    record = max(records, key=lambda each: len(replayed(each).past[0].auction.calls))
    assert len(replayed(record).past[0].auction.calls) >= 9
    data = {"games": [saved_game(record, 0, deals_read=0)], "settings": {"speed": "normal"}}
    player = visit("/#/libre", data=data, before=lambda page: page.add_init_script(COUNT_WAITS))
    while player.awaited() == "decision":
        player.move(record["decisions"][player.decisions_made(record["seed"])])
    assert 20_000 < sum(player.page.evaluate("waits")) <= 45_000
