"""Positions from `classique`'s games, of which a few will make a problem."""

import hashlib
from collections.abc import Iterator

from coinche.bots.choice import Bot
from coinche.game import advance, new_game
from coinche.record import Record
from coinche.replay import until_player
from coinche.steps import PLAYER
from coinche.view import View, view_of

BOTS = "classique-2"

_DEALS = 4
"""One for each dealer. A later deal would only make the record longer."""
_HIGHEST_TOTAL = 650
"""Nearer 1000, the best move may be about the game rather than the deal."""


def choices_in(name: str, bot: Bot) -> Iterator[tuple[Record, View]]:
    """The seeds are public, and a day's is drawn at random, so no problem tells a day's deal."""
    seed = hashlib.sha256(name.encode()).hexdigest()[:32]
    game = until_player(new_game(seed), bot)
    decisions: list[str] = []
    while len(game.past) < _DEALS and max(game.totals) <= _HIGHEST_TOTAL:
        view = view_of(game.deal, PLAYER, game.totals)
        if len(view.legal) > 1:
            yield Record(seed=seed, bots=BOTS, decisions=tuple(decisions)), view
        decisions.append(bot(view).move)
        game = until_player(advance(game, decisions[-1]), bot)
