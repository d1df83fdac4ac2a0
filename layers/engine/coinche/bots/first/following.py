"""Principles for playing second, third or last to a trick."""

from typing import Final

from ...cards import Card, points, rank_of, strength, suit_of
from ..knowledge.reading import CERTAIN, Reading, is_ace_or_ten
from .keeping import cheapest, richest, will_be_missed

_RISK_FOR_POINTS: Final = 50
"""The chance of a ruff, in a hundred, up to which the partner's trick is worth loading."""


def load_partners_trick(r: Reading) -> Card | None:
    """Gives a ten or an ace to a trick that the partner will win, but no trump worth keeping."""
    if not r.partner_should_win(_RISK_FOR_POINTS):
        return None
    gifts = [card for card in r.view.legal if is_ace_or_ten(card) and _can_be_spared(r, card)]
    return richest(r, gifts) if gifts else None


def show_ace(r: Reading) -> Card | None:
    """On the partner's trick, a small first discard calls for its suit."""
    calls = r.calling_cards()
    return calls[0] if calls and r.partner_should_win(_RISK_FOR_POINTS) else None


def leave_trick_to_partner(r: Reading) -> Card | None:
    """Neither ruffs nor overtakes a winning partner, and adds what small points it can spare."""
    if not r.partner_should_win(_RISK_FOR_POINTS):
        return None
    under = [card for card in r.view.legal if not r.takes_trick(card)] or r.view.legal
    plain = [card for card in under if suit_of(card) != r.trump]
    return richest(r, plain) if plain else cheapest(r, under)


def wait_with_master_trump(r: Reading) -> Card | None:
    """Second to a small trump, a defender keeps the master to catch a bigger one."""
    trumps = r.mine[r.trump]
    if r.attacking or r.led != r.trump or len(r.view.trick.cards) > 1 or r.pot >= 10:
        return None
    if not trumps or not r.is_master(trumps[0]) or not r.enemy_trumps:
        return None
    low = cheapest(r, r.view.legal)
    return low if points(low, r.trump) < 10 <= points(r.enemy_trumps[0], r.trump) else None


def win_trick(r: Reading) -> Card | None:
    """Takes the trick with a card that should hold, banking points that might be lost later."""
    winners = [c for c in r.view.legal if r.takes_trick(c) and r.should_hold(c, CERTAIN - 1)]
    if not winners:
        return None
    if suit_of(winners[0]) != r.trump:
        return richest(r, winners)
    exposed = [card for card in winners if rank_of(card) in "9AT" and not r.is_master(card)]
    if exposed and (not r.attacking or len(r.mine[r.trump]) <= 2):
        return max(exposed, key=lambda card: strength(card, r.trump))
    return min(winners, key=lambda card: strength(card, r.trump))


def force_a_higher_card(r: Reading) -> Card | None:
    """Covers with a court card, so that the next player cannot win cheaply."""
    if r.led == r.trump or r.ruff_risk(r.opponents[0], r.led) == CERTAIN:
        return None
    covers = [card for card in r.mine[r.led] if rank_of(card) in "KQJ" and r.takes_trick(card)]
    return cheapest(r, covers) if covers else None


def play_low(r: Reading) -> Card:
    """Lets the trick go as cheaply as it can."""
    small = [card for card in r.view.legal if points(card, r.trump) < 10]
    return cheapest(r, small or r.view.legal)


def _can_be_spared(r: Reading, card: Card) -> bool:
    if suit_of(card) == r.trump:
        # Only when a trump has to go anyway, and this one could be caught later.
        best_enemy = strength(r.enemy_trumps[0], r.trump) if r.enemy_trumps else 0
        return r.led == r.trump and best_enemy > strength(card, r.trump)
    if not r.is_master(card):
        return True
    if r.takes_trick(card):
        return False
    return bool(r.is_last and r.enemy_trumps) or not will_be_missed(r, card)


FOLLOWING: Final = (
    load_partners_trick,
    show_ace,
    leave_trick_to_partner,
    wait_with_master_trump,
    win_trick,
    force_a_higher_card,
    play_low,
)
