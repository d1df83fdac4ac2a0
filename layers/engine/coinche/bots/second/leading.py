"""Principles for leading a trick."""

from typing import Final

from ...cards import Card, Suit, suit_of
from ..knowledge.leads import (
    answer_partners_call,
    draw_last_trump,
    force_out_master_trump,
    give_partner_a_ruff,
    keep_trump_for_last_trick,
    make_taker_ruff,
    only_trumps_left,
)
from ..knowledge.reading import CERTAIN
from .inference import SecondReading
from .merits import best_lead, can_cash


def draw_trumps(r: SecondReading) -> Card | None:
    """The takers lead their top master trump for as long as the defence may have one."""
    trumps = r.mine[r.trump]
    # The partner may have bid the last trump out, but it still expects the jack first.
    return trumps[0] if trumps and r.is_master(trumps[0]) and r.enemy_trumps else None


def lead_trump_to_partner(r: SecondReading) -> Card | None:
    """A partner who took, or who bid the master trump, is given the lead in trumps."""
    trumps = r.mine[r.trump]
    if not trumps or not r.trumps_to_draw():
        return None
    is_wanted = r.partner == r.contract.taker or r.out(r.trump)[0] in r.partners_promise()
    return trumps[-1] if is_wanted else None


def lead_partners_suit(r: SecondReading) -> Card | None:
    """Opens a suit that the partner bid, unless an opponent is known to ruff it."""
    led, named = "".join(r.suits_led), r.shown().counts[r.partner]
    suits = [s for s in r.side_suits if s in named and s not in led]
    suits = [suit for suit in suits if r.enemy_ruff_risk(suit) < CERTAIN]
    return best_lead(r, suits) if suits else None


def cash_master(r: SecondReading) -> Card | None:
    """Leads a master that no opponent is known to ruff, unless it gains by waiting for the ten."""
    if not any(can_cash(r, suit) for suit in r.side_suits):
        return None
    card = best_lead(r, _suits_to_open(r))
    return card if can_cash(r, suit_of(card)) else None


def lead_low(r: SecondReading) -> Card | None:
    """Gives the lead away cheaply, in the suit where that risks least."""
    return best_lead(r, _suits_to_open(r)) if r.side_suits else None


def _suits_to_open(r: SecondReading) -> list[Suit]:
    """Of two aces that may be ruffed, the shorter suit's goes first: more seats can follow it."""
    aces = [suit for suit in r.side_suits if "A" + suit in r.mine[suit] and can_cash(r, suit)]
    if not aces or not r.enemy_trumps:
        return r.side_suits
    shortest = min([len(r.mine[suit]) for suit in aces])
    return [suit for suit in r.side_suits if suit not in aces or len(r.mine[suit]) == shortest]


ATTACKING_LEADS: Final = (
    keep_trump_for_last_trick,
    draw_trumps,
    lead_trump_to_partner,
    force_out_master_trump,
    lead_partners_suit,
    cash_master,
    answer_partners_call,
    lead_low,
    only_trumps_left,
)

DEFENDING_LEADS: Final = (
    keep_trump_for_last_trick,
    draw_last_trump,
    lead_partners_suit,
    cash_master,
    answer_partners_call,
    give_partner_a_ruff,
    make_taker_ruff,
    lead_low,
    only_trumps_left,
)
