"""What a corpus holds a bot to in one position."""

import hashlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeAlias

from coinche.bidding import bid
from coinche.bots import bot_named, system_of
from coinche.bots.first.conventions import SYSTEM, capot_suit, openings
from coinche.bots.first.inference import FirstReading
from coinche.bots.first.manners import breaches
from coinche.bots.knowledge.assets import assets_of
from coinche.bots.network.kernel import Kernel
from coinche.bots.second.conventions import is_owed, offers_of
from coinche.bots.second.inference import SecondReading
from coinche.bots.second.manners import breaches as second_breaches
from coinche.bots.second.promises import Shown, promises_of
from coinche.cards import SUITS
from coinche.view import View
from coinche_api.bots import load_kernel

Answer: TypeAlias = dict[str, object]
Answerer: TypeAlias = Callable[[View], Answer]


def answerer(bot_id: str) -> Answerer:
    """Gives the move and its principle, and for an expert what the coach reads as well.

    `values` has a number for each legal move. `inputs` is a hash of all that the networks saw.
    """
    inputs: list[str] = []

    def watched_kernel(weights: str) -> Kernel:
        outputs = lru_cache(maxsize=4096)(load_kernel(weights))

        def kernel(network: int, given: bytes) -> Sequence[int]:
            inputs.append(f"{network}:{given.hex()}")
            return outputs(network, given)

        return kernel

    bot = bot_named(bot_id, watched_kernel)

    def answer(view: View) -> Answer:
        inputs.clear()
        found: Answer = {}
        if view.legal:
            choice = bot(view)
            found |= {"move": choice.move, "principle": choice.principle}
        if hasattr(bot, "values"):
            found["values"] = [value for _, value in bot.values(view)]
            found |= (_read_first_table if system_of(bot_id) is SYSTEM else _read_second_table)(
                view
            )
        if inputs:
            found["inputs"] = hashlib.sha256(" ".join(inputs).encode()).hexdigest()[:16]
        return found

    return answer


def _read_first_table(view: View) -> Answer:
    return _read_cards(view) if view.auction.turn is None else _read_calls(view)


def _read_second_table(view: View) -> Answer:
    if view.auction.turn is None:
        r = SecondReading(view)
        return {
            "breaches": [f"{c} {h.__name__}" for c in view.legal for h in second_breaches(r, c)]
        }
    offers = offers_of(view, Shown(view.auction))
    return {
        "offers": [f"{bid(o.value, o.trump)} {o.kind}{' owed' * is_owed(o)}" for o in offers],
        "promises": [f"{kind} {count}" for kind, count in promises_of(view.auction)],
    }


def _read_cards(view: View) -> Answer:
    reading = FirstReading(view)
    return {
        "breaches": [f"{c} {habit.__name__}" for c in view.legal for habit in breaches(reading, c)],
        "winning": [card for card in view.legal if reading.takes_trick(card)],
    }


def _read_calls(view: View) -> Answer:
    return {
        "openings": [openings(assets_of(view.hand, trump)) for trump in SUITS],
        "capot": capot_suit(view),
    }
