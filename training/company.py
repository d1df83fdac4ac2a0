"""Who sits at the tables of self-play: experts, `classique`, and a noisy stand-in for a person.

A seat's whims are drawn with the deal. Two branches of one deal share them, so they differ by
the move that is being tried and by nothing else.
"""

import numpy as np
from numba import njit

from .auctions import CAPOT_STEP, COINCHE_CALL, LENGTH, Array, Auction, bid_of

COMPANY = np.dtype(
    [("is_expert", "?", (4,)), ("straying", "f4", (4,))]
    + [(name, "f4", (48,)) for name in ("luck", "fancy")]
    + [("whims", "f4", (43,))]
)
"""`luck` says whether the seat strays at each turn, `fancy` how, and `whims` blurs each value."""

_EXPERTS = np.array([[1, 1, 1, 1], [1, 1, 0, 1], [1, 0, 1, 0], [1, 0, 0, 0]], np.bool_)
_SHARES = (0.6, 0.2, 0.15, 0.05)
_STRAYING = (0, 0, 0.15, 0.15, 0.35)
_HIGHEST_STRAY_STEP = 5
_WILD = 0.03
"""The share of strays that are any bid at all."""


def draw_company(count: int, rng: np.random.Generator) -> Array:
    company = np.zeros(count, COMPANY)
    company["is_expert"] = rng.choice(_EXPERTS, count, p=_SHARES)
    company["straying"] = rng.choice(_STRAYING, (count, 4)) * ~company["is_expert"]
    company["luck"], company["fancy"] = rng.random((2, count, 48), np.float32)
    company["whims"] = rng.standard_normal((count, 43), np.float32)
    return company


def strays(company: Array, deals: Array, seats: Array, turn: int) -> Array:
    return np.asarray(company["luck"][deals, turn] < company["straying"][deals, seats])


@njit(cache=True)
def stray_calls(auctions: Array, rows: Array, calls: Array, fancies: Array) -> Array:
    """What a person says in place of each call."""
    for index in range(len(rows)):
        calls[index] = _stray_call(auctions[rows[index]], calls[index], fancies[index])
    return calls


@njit(cache=True)
def _stray_call(auction: Auction, call: int, fancy: float) -> int:
    if auction.stake > 1 or auction.step == CAPOT_STEP or call == COINCHE_CALL:
        return 0
    lengths = LENGTH[auction.hands[auction.turn]]
    if fancy < _WILD:
        step = auction.step + 1 + int(fancy / _WILD * (CAPOT_STEP - auction.step))
        return bid_of(min(step, CAPOT_STEP), int(lengths.argmax()))
    if call:
        step = (call - 1) // 4 + (2 if fancy < 0.5 else 0 if fancy < 0.8 else -CAPOT_STEP)
        return bid_of(step, (call - 1) % 4) if auction.step < step < CAPOT_STEP else 0
    if fancy > 0.9 and auction.step and auction.taker % 2 != auction.turn % 2:
        return COINCHE_CALL
    partners = auction.counts[(auction.turn + 2) % 4]
    suit = partners.argmax() if partners.any() and fancy < 0.6 else lengths.argmax()
    return bid_of(auction.step + 1, int(suit)) if auction.step < _HIGHEST_STRAY_STEP else 0
