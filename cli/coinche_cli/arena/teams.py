"""The pairs that the arena can seat, by name: `BOT[+BOT][:pass|:coinche]`."""

from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Final, TypeAlias

from coinche.bidding import COINCHE, PASS
from coinche.bots import BOT_IDS, LEVELS
from coinche.bots.choice import Bot
from coinche.deal import Deal, Move
from coinche.quoting import quoted
from coinche.seats import Pair
from coinche.view import view_of
from coinche_api.bots import load_bot

from ..failure import CommandError
from .noisy import NOISY_BASE, noisy_choice
from .v6 import checked_weights, load_v6

Team: TypeAlias = Callable[[Deal, Pair], Move]
"""Gives the move of the seat whose turn it is, from the deal and the game's totals."""

_NOISY: Final = "noisy"
_V6: Final = "v6"
_PEERS: Final = ("rule", "isdd", _V6)
_FIXED_CALLS: Final = (PASS, COINCHE)


@cache
def team_named(name: str, v6_weights: Path | None = None) -> Team:
    players, has_fixed_call, call = name.partition(":")
    first, is_mixed, second = players.partition("+")
    team = _player_named(first, v6_weights)
    if is_mixed:
        team = partial(_mixed_pair, team, _player_named(second, v6_weights))
    if not has_fixed_call:
        return team
    if call not in _FIXED_CALLS:
        raise CommandError(f"unknown way of bidding {quoted(call)}: expected pass or coinche")
    return partial(_always_calling, call, team)


def with_cards_by(bidders: Team, players: Team) -> Team:
    return lambda deal, totals: (players if deal.auction.turn is None else bidders)(deal, totals)


def _player_named(name: str, v6_weights: Path | None) -> Team:
    if name in LEVELS + BOT_IDS:
        return partial(_from_view, load_bot(name))
    if name == _NOISY:
        return partial(_from_view, partial(noisy_choice, load_bot(NOISY_BASE)))
    if name not in _PEERS:
        expected = ", ".join((*LEVELS, *BOT_IDS, _NOISY, *_PEERS))
        raise CommandError(f"unknown bot {quoted(name)}: expected one of {expected}")
    if find_spec("colver") is None:
        raise CommandError(f"{name} needs Colver: pip install colver==0.11.1")
    if name == _V6:
        return partial(_from_view, load_v6(checked_weights(v6_weights)))
    from .peer import colver_move

    return partial(colver_move, name)


def _from_view(bot: Bot, deal: Deal, totals: Pair) -> Move:
    assert deal.turn is not None
    return bot(view_of(deal, deal.turn, totals)).move


def _mixed_pair(first: Team, second: Team, deal: Deal, totals: Pair) -> Move:
    return (first if deal.turn in (0, 1) else second)(deal, totals)


def _always_calling(call: Move, team: Team, deal: Deal, totals: Pair) -> Move:
    if deal.auction.turn is None:
        return team(deal, totals)
    return call if call in deal.legal else PASS
