"""Games for the coach to review, with a sound or a careless player in the seat."""

import hashlib
import random
from collections.abc import Callable
from functools import partial

from coinche.bots import weights_of
from coinche.bots.choice import Bot, Choice
from coinche.bots.network.kernel import Kernel
from coinche.record import Record
from coinche.replay import simulate
from coinche.review.judging import JUDGE
from coinche.review.whole import Review
from coinche.view import View
from coinche_api.bots import load_bot, load_kernel
from coinche_cli.arena.noisy import noisy_choice

TABLE = "classique-2"
_RANDOM_CARDS = 0.15


def with_random_cards(bot: Bot, view: View) -> Choice:
    chance = random.Random(repr(view))
    if view.auction.turn is None and chance.random() < _RANDOM_CARDS:
        return Choice(move=chance.choice(view.legal), principle="strays")
    return bot(view)


PLAYERS: dict[str, Callable[[Bot, View], Choice]] = {
    "sound": lambda bot, view: bot(view),
    "careless": noisy_choice,
    "random cards": with_random_cards,
}
"""Each is the table's own bot, spoiled or not."""


def seed_of(seeds: str, number: int) -> str:
    return hashlib.sha256(f"{seeds}:{number}".encode()).hexdigest()[:32]


def record_of(seed: str, player: str, bots: str = TABLE) -> Record:
    def load(name: str) -> Bot:
        return partial(PLAYERS[name], load_bot(bots)) if name in PLAYERS else load_bot(name)

    return simulate(seed, bots=bots, player=player, load_bot=load)


def judges_kernel() -> Kernel:
    return load_kernel(weights_of(JUDGE) or "")


def review_of(record: Record) -> Review:
    return Review(record, load_bot, judges_kernel())
