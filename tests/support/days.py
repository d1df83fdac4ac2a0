"""A day's challenge with known deals, and games that go their own ways on it."""

import random
from datetime import date
from functools import cache

from coinche.bots import bot_named
from coinche.game import advance, is_finished, new_game
from coinche.record import Record, record_to_json
from coinche.replay import bot_move, until_player
from coinche_api.stores import Day

DATE = "2026-06-15"
# Its second deal is passed out unless the player bids.
SEED = f"da11da11{26:024x}"
LESSON_SEED = "7b2ad916b8488e15ef6b41993cced969"
STILL_OPEN = "2026-06-16T01:00+02:00"
CLOSED = "2026-06-16T02:01+02:00"


def open_day(site):
    site.backend.store.open_day(Day(date=date.fromisoformat(DATE), seed=SEED, bots="classique-1"))
    return site.get("daily", date=DATE)


@cache
def erratic_game(seed, salt):
    """The player follows the bot, but makes one call in three at random."""
    chance, bot, decisions = random.Random(salt), bot_named("classique-1"), []
    game = until_player(new_game(seed), bot)
    while not is_finished(game):
        legal = game.deal.legal
        is_whim = "pass" in legal and chance.random() < 1 / 3
        whims = legal[:10] + legal[-1:]
        decisions.append(chance.choice(whims) if is_whim else bot_move(game, bot))
        game = until_player(advance(game, decisions[-1]), bot)
    return record_to_json(Record(seed=seed, bots="classique-1", decisions=tuple(decisions)))


def finish_at_the_table(visitor, record):
    """Plays a game that was just begun: all but its last card as if in another tab."""
    visitor.awaited()
    visitor.page.evaluate(
        """({ seed, decisions }) => {
            const stored = JSON.parse(localStorage["coinche.games"]);
            const game = stored.value.find((each) => each.seed === seed);
            Object.assign(game, { decisions: decisions.slice(0, -1), dealsRead: 99 });
            localStorage["coinche.games"] = JSON.stringify(stored);
        }""",
        record,
    )
    visitor.page.reload()
    visitor.play(record)
