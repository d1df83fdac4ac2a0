"""What the totals change near 1000, where a deal counts for the game and not for its points."""

from ...bidding import COINCHE, LOWEST_BID, PASS, Call
from ...scoring import DEAL_POINTS, TARGET
from ...seats import partner_of, side_of
from ...view import View
from .assets import assets_of, holds_trumps


def enough_to_win(view: View) -> Call | None:
    """Leaves alone a partner's bid that would end the game."""
    contract = view.auction.contract
    if contract is None or contract.taker != partner_of(view.seat):
        return None
    return PASS if we_win_with(view, contract.value) else None


def coinche_to_save_the_game(view: View) -> Call | None:
    """A contract that would lose us the game costs no more doubled."""
    contract = view.auction.contract
    if contract is None or COINCHE not in view.legal:
        return None
    has_hope = holds_trumps(assets_of(view.hand, contract.trump))
    return COINCHE if has_hope and _wins(view, side_of(contract.taker), contract.value) else None


def doubling_can_help(view: View) -> bool:
    """False when winning the deal at its present stake would win the game already."""
    contract = view.auction.contract
    if contract is None:
        return False
    is_ours = side_of(contract.taker) == side_of(view.seat)
    score = contract.value if is_ours else DEAL_POINTS + contract.value
    return not we_win_with(view, score * contract.stake)


def we_win_with(view: View, score: int) -> bool:
    """Whether this score would win us the game, whatever the others keep of the deal."""
    return _wins(view, side_of(view.seat), score)


def _wins(view: View, side: int, score: int) -> bool:
    total = view.totals[side] + score
    return total >= TARGET and total > view.totals[1 - side] + DEAL_POINTS - LOWEST_BID
