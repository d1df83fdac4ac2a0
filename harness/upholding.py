"""Whether a mark holds with the real bots, on layouts that the coach did not draw.

It shares neither the coach's sampler, nor its players, nor its way to stop.
"""

from collections.abc import Iterator
from itertools import islice
from statistics import fmean, stdev

from coinche.bots.choice import Bot
from coinche.deal import make_move
from coinche.game import Game
from coinche.review.endings import worth_of
from coinche.steps import PLAYER
from coinche.view import view_of

from .redeals import finish, redeals_of

LAYOUTS = 600
_BATCH = 60
_SETTLED = 4
"""Standard errors from zero, at which more layouts would not change the sign."""


def gain_with_the_bots(game: Game, played: str, better: str, bot: Bot) -> float:
    """A mark is upheld if this is above zero."""
    gains: list[int] = []
    coming = _gains(game, played, better, bot)
    while batch := list(islice(coming, _BATCH)):
        gains += batch
        if abs(fmean(gains)) > _SETTLED * stdev(gains) / len(gains) ** 0.5:
            break
    return fmean(gains)


def _gains(game: Game, played: str, better: str, bot: Bot) -> Iterator[int]:
    view = view_of(game.deal, PLAYER, game.totals)
    for deal in redeals_of(game, bot, LAYOUTS):
        after_played, after_better = (
            worth_of(view, finish(game, make_move(deal, move), bot, bot))
            for move in (played, better)
        )
        yield after_better - after_played
