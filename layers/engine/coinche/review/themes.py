"""The kind of skill that a choice tests. Each theme has a lesson."""

from typing import Final

from ..bidding import BIDS, COINCHE, SURCOINCHE
from ..bots.second.inference import SecondReading
from ..cards import suit_of
from ..deal import Move
from ..seats import partner_of
from ..view import View

CALL_THEMES: Final = ("opening", "supporting", "competing", "coinche")
CARD_THEMES: Final = ("trumps", "defending", "signals", "ending")
THEMES: Final = CALL_THEMES + CARD_THEMES

_TRICKS_OF_THE_ENDING: Final = 3


def theme_of(view: View, played: Move, better: Move) -> str:
    if view.auction.turn is None:
        return _theme_of_card(SecondReading(view), played, better)
    standing = view.auction.contract
    if standing is None:
        return "opening"
    if played in (COINCHE, SURCOINCHE) or better in (COINCHE, SURCOINCHE):
        return "coinche"
    partner = partner_of(view.seat)
    suits = [BIDS[call][1] for seat, call in view.auction.calls if seat == partner and call in BIDS]
    is_support = any(call in BIDS and BIDS[call][1] in suits for call in (played, better))
    return "supporting" if is_support or standing.taker == partner else "competing"


def _theme_of_card(r: SecondReading, played: Move, better: Move) -> str:
    if r.tricks_left <= _TRICKS_OF_THE_ENDING:
        return "ending"
    if r.led:
        is_signal = better in r.calling_cards() and r.view.trick.winner == r.partner
    else:
        is_signal = r.partners_call() == suit_of(better)
    if is_signal and suit_of(played) != suit_of(better):
        return "signals"
    return "trumps" if r.attacking else "defending"
