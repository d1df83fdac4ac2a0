"""Principles for leading a trick."""

from __future__ import annotations

from typing import Final

from ...cards import Card, Suit, points, rank_of, suit_of
from .reading import Reading


def keep_trump_for_last_trick(r: Reading) -> Card | None:
    """With the only trump left and one loser, the loser goes first: the last trick is worth ten."""
    if r.tricks_left != 2 or len(r.mine[r.trump]) != 1 or r.enemy_trumps:
        return None
    return r.mine[r.side_suits[0]][0]


def draw_trumps(r: Reading) -> Card | None:
    """The takers lead their master trump for as long as the defence may have one."""
    trumps = r.mine[r.trump]
    return trumps[0] if trumps and r.enemy_trumps and r.is_master(trumps[0]) else None


def lead_trump_to_partner(r: Reading) -> Card | None:
    """A partner who bid the suit holds its best cards: give them the lead in it."""
    trumps = r.mine[r.trump]
    if not trumps or not r.enemy_trumps or r.trump not in r.suits_bid_by(r.partner):
        return None
    return trumps[-1] if r.may_hold(r.partner, r.out[r.trump][0]) else None


def force_out_master_trump(r: Reading) -> Card | None:
    """Gives up a small trump to the master, so that the next ones rule."""
    trumps = r.mine[r.trump]
    if len(trumps) < 2 or len(r.enemy_trumps) < 2:
        return None
    return trumps[-1]


def cash_master(r: Reading) -> Card | None:
    """Leads a master that no opponent is known to ruff, from the suit least likely to be."""
    suits = [s for s in r.side_suits if r.is_master(r.mine[s][0]) and not r.opponent_will_ruff(s)]
    if not suits:
        return None
    return r.mine[max(suits, key=lambda suit: len(r.out[suit]))][0]


def give_partner_a_ruff(r: Reading) -> Card | None:
    if r.attacking and not r.enemy_trumps:
        return None
    for suit in r.side_suits:
        if r.will_ruff(r.partner, suit) and not r.opponent_will_ruff(suit):
            return r.mine[suit][-1]
    return None


def answer_partners_call(r: Reading) -> Card | None:
    """Leads a suit that the partner bid, or called for with a small first discard."""
    first = r.partner_discards[:1]
    called = [suit_of(card) for card in first if points(card, r.trump) == 0]
    for suit in called + r.suits_bid_by(r.partner):
        if suit not in r.side_suits or r.opponent_will_ruff(suit):
            continue
        ace = "A" + suit
        if ace in r.out[suit] and r.may_hold(r.partner, ace) and _is_small(r.mine[suit][-1]):
            return r.mine[suit][-1]
    return None


def lead_singleton(r: Reading) -> Card | None:
    """Empties a suit, to ruff it next time with a small trump."""
    trumps = r.mine[r.trump]
    if not trumps or r.is_master(trumps[-1]):
        return None
    for suit in r.side_suits:
        if len(r.mine[suit]) == 1 and _is_small(r.mine[suit][0]) and len(r.out[suit]) >= 5:
            return r.mine[suit][0]
    return None


def lead_low(r: Reading) -> Card | None:
    """Gives the lead away cheaply, in the suit where that risks least."""
    if not r.side_suits:
        return None
    return r.mine[min(r.side_suits, key=lambda suit: _risk_of_leading(r, suit))][-1]


def only_trumps_left(r: Reading) -> Card:
    trumps = r.mine[r.trump]
    return trumps[0] if r.is_master(trumps[0]) else trumps[-1]


def _is_small(card: Card) -> bool:
    return rank_of(card) not in "AT"


def _risk_of_leading(r: Reading, suit: Suit) -> tuple[int, int]:
    held = r.mine[suit]
    risk = points(held[-1], r.trump)
    if len(held) > 1 and not _is_small(held[0]):
        risk += 6 if len(held) == 2 else 3
    return risk, -len(held)


ATTACKING_LEADS: Final = (
    keep_trump_for_last_trick,
    draw_trumps,
    lead_trump_to_partner,
    force_out_master_trump,
    cash_master,
    answer_partners_call,
    give_partner_a_ruff,
    lead_low,
    only_trumps_left,
)

DEFENDING_LEADS: Final = (
    keep_trump_for_last_trick,
    cash_master,
    give_partner_a_ruff,
    answer_partners_call,
    lead_singleton,
    lead_low,
    only_trumps_left,
)
