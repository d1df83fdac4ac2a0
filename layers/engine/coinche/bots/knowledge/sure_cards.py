"""Cards that need no judgement. Each function gives one only if the intended card will not do."""

from ...cards import Card, points, suit_of
from ...claim import winning_order
from .reading import Reading


def take_sure_tricks(r: Reading, intended: Card) -> Card | None:
    """With every trick left sure, leads a master, and a trump for as long as any is out."""
    suit = r.trump if r.out(r.trump) else suit_of(intended)
    if r.led or not r.mine[suit] or (suit_of(intended) == suit and r.is_master(intended)):
        return None
    # The first test only spares the second, which is slow.
    return r.mine[suit][0] if r.is_master(r.mine[suit][0]) and winning_order(r.view) else None


def give_the_cheaper(r: Reading, intended: Card) -> Card | None:
    """Last to a lost trick, gives the lowest card of the suit: the one kept is higher, too."""
    if not r.is_last or r.view.trick.winner == r.partner or r.takes_trick(intended):
        return None
    lowest = r.mine[suit_of(intended)][-1]
    return lowest if points(lowest, r.trump) < points(intended, r.trump) else None
