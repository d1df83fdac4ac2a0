"""Principles for leading a trick."""

from typing import Final

from ...cards import Card, Suit, rank_of
from ..knowledge.leads import (
    answer_partners_call,
    draw_last_trump,
    force_out_master_trump,
    give_partner_a_ruff,
    keep_trump_for_last_trick,
    make_taker_ruff,
    only_trumps_left,
)
from ..knowledge.reading import CERTAIN, FIRST_ROUND_OF_TRUMPS, Reading, is_ace_or_ten
from .conventions import bids_by


def draw_trumps(r: Reading) -> Card | None:
    """The takers lead their master trump for as long as the defence may have one."""
    trumps = r.mine[r.trump]
    return trumps[0] if trumps and r.is_master(trumps[0]) and r.trumps_to_draw() else None


def lead_trump_to_partner(r: Reading) -> Card | None:
    """A partner who bid the suit holds its best cards: give them the lead in it."""
    trumps, theirs = r.mine[r.trump], r.trumps_to_draw()
    if not trumps or not theirs:
        return None
    is_early = r.partner == r.contract.taker and len(r.enemy_trumps) >= FIRST_ROUND_OF_TRUMPS
    return trumps[-1] if is_early or r.out(r.trump)[0] in r.partners_promise() else None


def cash_master(r: Reading) -> Card | None:
    """Leads a master that no opponent is known to ruff, from the suit least likely to be."""
    suits = [
        suit
        for suit in r.side_suits
        if r.is_master(r.mine[suit][0])
        and r.enemy_ruff_risk(suit) < CERTAIN
        and not _waits_for_the_ten(r, suit)
    ]
    return r.mine[max(suits, key=lambda suit: (len(r.out(suit)), suit))][0] if suits else None


def set_up_suit(r: Reading) -> Card | None:
    """With two cards just under the master, gives up one to make the other good."""
    for suit in r.side_suits:
        held = r.mine[suit]
        if len(held) < 2 or r.is_master(held[0]) or r.enemy_ruff_risk(suit) == CERTAIN:
            continue
        if r.stronger_out(held[1]) == 1:
            return held[1]
    return None


def lead_low(r: Reading) -> Card | None:
    """Gives the lead away cheaply, in the suit where that risks least, and never under an ace."""
    if not r.side_suits:
        return None
    suit = min(r.side_suits, key=lambda suit: (_risk_of_leading(r, suit), suit))
    held = r.mine[suit]
    return held[0] if r.is_master(held[0]) and r.enemy_ruff_risk(suit) < CERTAIN else held[-1]


def _waits_for_the_ten(r: Reading, suit: Suit) -> bool:
    """A short ace catches more if someone else opens its suit, and there is time to wait."""
    if len(r.mine[suit]) > 2 or r.tricks_left < 4 or "T" + suit not in r.out(suit):
        return False
    others = [r.mine[other] for other in r.side_suits]
    return any(not r.is_master(held[0]) and not is_ace_or_ten(held[-1]) for held in others)


def _risk_of_leading(r: Reading, suit: Suit) -> int:
    held, out = r.mine[suit], r.out(suit)
    risk = len(held) + (20 if is_ace_or_ten(held[-1]) else 0)
    if r.enemy_ruff_risk(suit) == CERTAIN:
        return risk - 4
    if r.is_master(held[0]):
        return risk + 18
    bares_ten = rank_of(held[0]) == "T"
    partner_cannot_win = not r.may_hold(r.partner, out[0])
    is_theirs = any(named == suit for o in r.opponents for _, named in bids_by(r.view.auction, o))
    return risk + 9 * bares_ten + 8 * partner_cannot_win + 6 * is_theirs + 4 * ("A" + suit in out)


ATTACKING_LEADS: Final = (
    keep_trump_for_last_trick,
    draw_trumps,
    lead_trump_to_partner,
    force_out_master_trump,
    cash_master,
    answer_partners_call,
    set_up_suit,
    lead_low,
    only_trumps_left,
)

DEFENDING_LEADS: Final = (
    keep_trump_for_last_trick,
    draw_last_trump,
    cash_master,
    answer_partners_call,
    give_partner_a_ruff,
    make_taker_ruff,
    set_up_suit,
    lead_low,
    only_trumps_left,
)
