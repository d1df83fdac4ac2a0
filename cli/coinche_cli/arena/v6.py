"""Seats Colver's Bid v6, a network that only bids. The user supplies its weights."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any, Final

from coinche.bidding import CALLS
from coinche.bots.choice import Bot, Choice
from coinche.cards import DECK
from coinche.seats import SEATS
from coinche.view import View

from ..failure import CommandError

_BYTES: Final = 2_445_488
_SHA256: Final = "9443671cab1e35bbcdb4ba936cca9f1e544773fa9b951e62870e3485084edd74"
_HOW_TO_GET: Final = (
    "run `pip download --no-deps colver==0.9.1` and "
    "`unzip -j colver-0.9.1-*.whl '*/bid_v6_isdd.bin'`, then pass --v6-weights bid_v6_isdd.bin"
)


def checked_weights(path: Path | None) -> Path:
    """Colver takes any file of a likely size for a network, and would then bid nonsense."""
    if path is None:
        raise CommandError(f"v6 needs its weights: {_HOW_TO_GET}")
    try:
        is_v6 = (
            path.stat().st_size == _BYTES
            and hashlib.sha256(path.read_bytes()).hexdigest() == _SHA256
        )
    except OSError as error:
        raise CommandError(f"cannot read {str(path)!r} ({error.strerror}): {_HOW_TO_GET}") from None
    if not is_v6:
        raise CommandError(f"{str(path)!r} is not Bid v6's weights: {_HOW_TO_GET}")
    return path


@cache
def load_v6(weights: Path) -> Bot:
    import colver

    from .peer import card_numbers, replay_auction

    env: Any = colver.Env.deal(0, 0)
    env.load_bid_model(weights)

    def choose(view: View) -> Choice:
        if view.auction.turn is None:
            raise CommandError("v6 only bids: use it as --auction, or give --cards another bot")
        # Colver wants four hands. It gets made-up ones, so it cannot see a hidden card.
        hidden = iter([card for card in DECK if card not in view.hand])
        hands = [view.hand if s == view.seat else [next(hidden) for _ in view.hand] for s in SEATS]
        env.redeal_with_hands(view.dealer, [card_numbers(hand) for hand in hands])
        replay_auction(env, view.auction, env.step)
        values = {CALLS[action]: value for action, value in env.action_bid_nn()["q_values"]}
        call = max((call for call in view.legal if call in values), key=values.__getitem__)
        return Choice(move=call, principle="v6")

    return choose
