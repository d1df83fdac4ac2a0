"""Principles for playing second, third or last to a trick."""

from collections.abc import Sequence
from typing import Final

from ...cards import Card, points, suit_of
from ..knowledge.reading import CERTAIN, Reading, is_ace_or_ten
from .keeping import BANKED, IN_DOUBT, LOST, give, let_go

_RISK_FOR_POINTS: Final = 50
"""The chance of a ruff, in a hundred, up to which the partner's trick is worth loading."""


def load_partners_trick(r: Reading) -> Card | None:
    """Gives a ten or an ace to a trick that the partner will win, but no trump worth keeping."""
    if not r.partner_should_win(_RISK_FOR_POINTS):
        return None
    spare = _spare_cards(r)
    gifts = [card for card in spare if is_ace_or_ten(card)]
    owed = [c for c in gifts if suit_of(c) != r.trump and (r.enemy_trumps or not r.is_master(c))]
    if r.is_last and owed:
        return give(r, gifts)
    card = give(r, gifts + (r.calling_cards() or list(spare)))
    return card if card in gifts else None


def show_ace(r: Reading) -> Card | None:
    """On the partner's trick, a small first discard calls for its suit."""
    calls = r.calling_cards()
    return give(r, calls) if calls and r.view.trick.winner == r.partner else None


def leave_trick_to_partner(r: Reading) -> Card | None:
    """Neither ruffs nor overtakes a winning partner, and adds what small points it can spare."""
    if r.partner_should_win(_RISK_FOR_POINTS):
        return give(r, _spare_cards(r))
    if r.view.trick.winner != r.partner or r.mine[r.led] or not r.side_suits:
        return None
    return let_go(r, _small(r, [c for c in r.view.legal if suit_of(c) != r.trump]), IN_DOUBT)


def wait_with_master_trump(r: Reading) -> Card | None:
    """Second to a small trump, a defender keeps the master to catch a bigger one."""
    if r.attacking or r.led != r.trump or len(r.view.trick.cards) > 1 or r.pot >= 10:
        return None
    lower = [card for card in r.mine[r.trump] if card in r.view.legal and not r.is_master(card)]
    has_prey = any(points(card, r.trump) >= 10 for card in r.enemy_trumps)
    return lower[-1] if lower and has_prey and r.is_master(r.mine[r.trump][0]) else None


def keep_ace_for_the_ten(r: Reading) -> Card | None:
    """Second to a suit whose ten is out, plays low, unless the takers may ruff the ace later."""
    if len(r.view.trick.cards) > 1 or r.led == r.trump or "T" + r.led not in r.out(r.led):
        return None
    held = r.mine[r.led]
    can_wait = len(held) > 1 and (r.attacking or len(r.enemy_trumps) < 2)
    return let_go(r, held[1:], IN_DOUBT) if can_wait and held[0] == "A" + r.led else None


def win_trick(r: Reading) -> Card | None:
    """Takes the trick with a card that should hold, banking points that might be lost later."""
    winners = [c for c in r.view.legal if r.takes_trick(c) and r.should_hold(c, CERTAIN - 1)]
    return let_go(r, winners, BANKED) if winners else None


def load_partners_ruff(r: Reading) -> Card | None:
    """Second to a suit that the partner must ruff and the next player cannot, gives points."""
    if len(r.view.trick.cards) > 1 or not r.mine[r.led]:
        return None
    is_ours = r.ruff_risk(r.partner, r.led) == CERTAIN > r.ruff_risk(r.opponents[0], r.led)
    return give(r, r.view.legal) if is_ours else None


def play_low(r: Reading) -> Card:
    """Lets the trick go as cheaply as it can."""
    return let_go(r, _small(r, r.view.legal), IN_DOUBT if _partner_may_win(r) else LOST)


def _partner_may_win(r: Reading) -> bool:
    if len(r.view.trick.cards) > 1:
        return r.view.trick.winner == r.partner
    return any(r.takes_trick(card) for card in r.holdings(r.partner, r.led))


def _small(r: Reading, cards: Sequence[Card]) -> Sequence[Card]:
    return [card for card in cards if points(card, r.trump) < 10] or cards


def _spare_cards(r: Reading) -> Sequence[Card]:
    """Those that leave the trick to the partner, and a ten that the ace might catch later."""
    legal = r.view.legal
    plain = [card for card in legal if suit_of(card) != r.trump]
    under = [c for c in plain if not r.takes_trick(c) or (is_ace_or_ten(c) and not r.is_master(c))]
    return under or [card for card in legal if not r.takes_trick(card)] or legal


FOLLOWING: Final = (
    load_partners_trick,
    show_ace,
    leave_trick_to_partner,
    wait_with_master_trump,
    keep_ace_for_the_ten,
    win_trick,
    load_partners_ruff,
    play_low,
)
