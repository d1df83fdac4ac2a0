"""Moments of a game at which the page waits for the player, found by searching bots' games."""

from functools import cache

from coinche.claim import winning_order
from coinche.deal import count_of
from coinche.game import advance, new_game
from coinche.replay import until_player
from coinche.view import view_of
from coinche_api.bots import load_bot
from tests.support.games import bot_game, seed_number
from tests.support.table import saved_game


def _is_long_auction(game, before):
    calls = game.deal.auction.calls
    return len(game.past) > 2 and "coinche" in game.deal.legal and len(calls) >= 5


def _bids_again_after_a_pass(game, before):
    if "pass" not in game.deal.legal:
        return False
    return "pass" in until_player(advance(game, "pass"), load_bot("classique-1")).deal.legal


def _is_mid_trick(game, before):
    deal = game.deal
    return len(deal.trick.cards) == 3 and 1 < len(deal.legal) < 8 and not deal.tricks


def _is_fullest_result(game, before):
    if len(game.past) == len(before.past):
        return False
    deal = game.past[-1]
    count = count_of(deal)
    return (
        count
        and deal.auction.contract.stake > 1
        and count.outcome == "failed"
        and any(count.belote)
    )


_MOMENTS = {
    "auction": _is_long_auction,
    "coinched": lambda game, before: "surcoinche" in game.deal.legal,
    "mid-trick": lambda game, before: len(game.past) > 2 and _is_mid_trick(game, before),
    "lead": lambda game, before: game.deal.legal == game.deal.hands[0] and not game.deal.tricks,
    "belote": lambda game, before: (
        game.deal.belote is not None and before.deal.belote is None and len(game.deal.legal) > 1
    ),
    "forced": lambda game, before: len(game.deal.legal) == 1 and len(game.deal.hands[0]) == 6,
    "claim": lambda game, before: len(winning_order(view_of(game.deal, 0, game.totals))) == 4,
    "east-next": lambda game, before: (
        len(game.deal.trick.cards) > 1
        and len(game.deal.legal) > 1
        and len(before.deal.legal) > 1
        and len(before.deal.tricks) > 0
        and len(game.past) == len(before.past)
    ),
    "first-of-two-passes": _bids_again_after_a_pass,
    "result": _is_fullest_result,
}


@cache
def moment(name):
    """The record, the saved game at that moment, and the engine's game there."""
    bot = load_bot("classique-1")
    for number in range(2000):
        record = bot_game(seed_number(number))
        game = until_player(new_game(record["seed"]), bot)
        for count, decision in enumerate(record["decisions"][:-1], start=1):
            before, game = game, until_player(advance(game, decision), bot)
            if _MOMENTS[name](game, before):
                read = len(before.past) if name == "result" else len(game.past)
                return record, saved_game(record, count, deals_read=read), game
    raise AssertionError(f"no game has the moment {name}")
