"""Each lesson is a few rules, of which the first that applies gives the answer."""

from collections.abc import Callable

from coinche.deal import Move
from coinche.review.themes import CALL_THEMES
from coinche.view import View

from . import call_rules as calls
from . import card_rules as cards

RULES: dict[str, tuple[Callable[[View], list[Move]], ...]] = {
    "opening": (calls.open_high, calls.open_at_80, calls.too_weak_to_open),
    "supporting": (calls.raise_partner, calls.fight_for_partner, calls.nothing_for_partner),
    "competing": (calls.overcall, calls.too_weak_to_overcall),
    "coinche": (calls.coinche_on_count, calls.too_low_to_coinche, calls.no_trumps_to_coinche),
    "trumps": (cards.draw_with_the_master, cards.small_trump_to_partner, cards.stop_drawing),
    "defending": (cards.cash_aces, cards.load_partner, cards.give_least),
    "signals": (cards.call_with_ace, cards.answer_the_call),
    "ending": (
        cards.sure_tricks,
        cards.trump_for_last_trick,
        cards.count_the_contract,
        cards.try_both_cards,
    ),
}


def answer_of(theme: str, view: View) -> tuple[str, Move] | None:
    """The rule's name and its move. None unless the lesson leads to one legal move."""
    if (view.auction.turn is not None) != (theme in CALL_THEMES):
        return None
    for rule in RULES[theme]:
        if moves := rule(view):
            return (rule.__name__, moves[0]) if len(moves) == 1 and moves[0] in view.legal else None
    return None
