"""What a corpus holds a bot to in one position."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from coinche.bidding import bid
from coinche.bots import bot_named
from coinche.bots.club.conventions import is_owed, offers_of
from coinche.bots.club.habits import breaches as club_breaches
from coinche.bots.club.promises import Shown, promises_of
from coinche.bots.club.reading import ClubReading
from coinche.bots.conventions import assets_of, capot_suit, openings
from coinche.bots.expert.kernel import Kernel, kernel_over_text
from coinche.bots.habits import breaches
from coinche.bots.reading import Reading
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
        @lru_cache(maxsize=4096)
        def outputs(network: int, sight: str) -> str:
            return ",".join(map(str, load_kernel(weights)(network, bytes.fromhex(sight))))

        def run(network: int, sight: str) -> str:
            inputs.append(f"{network}:{sight}")
            return outputs(network, sight)

        # Through text, as in the browser, so that this adapter is held too.
        return lambda network, sight: kernel_over_text(run)(network, sight)

    bot = bot_named(bot_id, watched_kernel)

    def answer(view: View) -> Answer:
        inputs.clear()
        found: Answer = {}
        if view.legal:
            choice = bot(view)
            found |= {"move": choice.move, "principle": choice.principle}
        if hasattr(bot, "values"):
            found["values"] = [value for _, value in bot.values(view)]
            found |= (_read_table if bot_id == "expert-1" else _read_club_table)(view)
        if inputs:
            found["inputs"] = hashlib.sha256(" ".join(inputs).encode()).hexdigest()[:16]
        return found

    return answer


def _read_table(view: View) -> Answer:
    return _read_cards(view) if view.auction.turn is None else _read_calls(view)


def _read_club_table(view: View) -> Answer:
    if view.auction.turn is None:
        r = ClubReading(view)
        return {"breaches": [f"{c} {h.__name__}" for c in view.legal for h in club_breaches(r, c)]}
    offers = offers_of(view, Shown(view.auction))
    return {
        "offers": [f"{bid(o.value, o.trump)} {o.kind}{' owed' * is_owed(o)}" for o in offers],
        "promises": [f"{kind} {count}" for kind, count in promises_of(view.auction)],
    }


def _read_cards(view: View) -> Answer:
    reading = Reading(view)
    return {
        "breaches": [f"{c} {habit.__name__}" for c in view.legal for habit in breaches(reading, c)],
        "winning": [card for card in view.legal if reading.takes_trick(card)],
    }


def _read_calls(view: View) -> Answer:
    return {
        "openings": [openings(assets_of(view.hand, trump)) for trump in SUITS],
        "capot": capot_suit(view),
    }
