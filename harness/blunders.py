"""Blunders as a player would list them. Nothing here asks the expert, the coach or the habits.

Each takes a view and the move that the seat would have made, and lists the moves that commit it.
"""

from collections.abc import Callable

from coinche.bidding import BIDS, COINCHE, PASS, bid
from coinche.cards import SUITS, Cards, of_suit, points, strongest_first
from coinche.seats import partner_of
from coinche.tricks import beats, trick_points
from coinche.view import View

Blunder = Callable[[View, str], list[str]]


def bids_on_nothing(view: View, usual: str) -> list[str]:
    """The lowest bid in two or three cards without the jack or the nine, not the partner's suit."""
    bids = [call for call in view.legal if call in BIDS][: len(SUITS)]
    partners = [call[-1] for seat, call in view.auction.calls if seat == partner_of(view.seat)]
    weak = [c for c in bids if len(of_suit(view.hand, c[-1])) > 1 and _is_weak(view.hand, c[-1])]
    return [call for call in weak if call[-1] not in partners] if usual == PASS else []


def overbids_by_forty(view: View, usual: str) -> list[str]:
    higher = bid(BIDS[usual][0] + 40, BIDS[usual][1]) if usual in BIDS else ""
    return [higher] if higher in view.legal else []


def coinches_on_a_hunch(view: View, usual: str) -> list[str]:
    """Without the jack, the nine or three trumps."""
    standing = view.auction.contract
    if standing is None or COINCHE not in view.legal or usual != PASS:
        return []
    is_short = len(of_suit(view.hand, standing.trump)) < 3
    return [COINCHE] if is_short and _is_weak(view.hand, standing.trump) else []


def passes_a_strong_hand(view: View, usual: str) -> list[str]:
    """With the jack, the nine, a third trump and an ace."""
    trumps = [card[0] for card in of_suit(view.hand, usual[-1])] if usual in BIDS else []
    has_ace = any(card[0] == "A" for card in view.hand)
    return [PASS] if "J" in trumps and "9" in trumps and len(trumps) > 2 and has_ace else []


def feeds_the_opponents(view: View, usual: str) -> list[str]:
    """Third or last, adds ten points or more to an opponent's trick instead of a small card."""
    if len(view.trick.cards) < 2 or _partner_holds(view) or _points(view, usual) >= 10:
        return []
    return [card for card in view.legal if _points(view, card) >= 10 and not _takes(view, card)]


def ducks_a_rich_trick(view: View, usual: str) -> list[str]:
    """Last, leaves the opponents a trick of ten points or more."""
    if len(view.trick.cards) < 3 or _partner_holds(view) or not _takes(view, usual):
        return []
    is_rich = trick_points(view.trick, _trump(view)) >= 10
    return [card for card in view.legal if is_rich and not _takes(view, card)]


def ruffs_partners_trick(view: View, usual: str) -> list[str]:
    """Last to play."""
    trump, cards = _trump(view), view.trick.cards
    if len(cards) < 3 or not _partner_holds(view) or trump in (cards[0][1], usual[1]):
        return []
    return list(of_suit(view.legal, trump))


def starves_partners_trick(view: View, usual: str) -> list[str]:
    """Last, gives nothing instead of a ten or an ace."""
    if len(view.trick.cards) < 3 or not _partner_holds(view) or _points(view, usual) < 10:
        return []
    return [card for card in view.legal if not _points(view, card) and card[1] != _trump(view)]


def leads_ten_into_ace(view: View, usual: str) -> list[str]:
    tens = [card for card in _leads(view) if card[0] == "T" and card[1] != _trump(view)]
    return [card for card in tens if card != usual and "A" + card[1] not in _seen(view)]


def leads_trump_for_the_takers(view: View, usual: str) -> list[str]:
    """In defence, a trump that is not the master."""
    trump = _trump(view)
    if _is_attacking(view) or usual[1] == trump:
        return []
    return [card for card in of_suit(_leads(view), trump) if not _is_master(view, card)]


def forgets_to_draw_trumps(view: View, usual: str) -> list[str]:
    """The takers lead a side loser instead of the jack of trumps."""
    if not _is_attacking(view) or usual != "J" + _trump(view):
        return []
    return [card for card in _leads(view) if card[1] != usual[1] and not _is_master(view, card)]


CALLS: tuple[Blunder, ...] = (
    bids_on_nothing,
    overbids_by_forty,
    coinches_on_a_hunch,
    passes_a_strong_hand,
)
CARDS: tuple[Blunder, ...] = (
    feeds_the_opponents,
    ducks_a_rich_trick,
    ruffs_partners_trick,
    starves_partners_trick,
    leads_ten_into_ace,
    leads_trump_for_the_takers,
    forgets_to_draw_trumps,
)


def moves_that_commit(blunder: Blunder, view: View, usual: str) -> list[str]:
    is_bidding = view.auction.turn is not None
    return blunder(view, usual) if (blunder in CALLS) == is_bidding else []


def _is_weak(hand: Cards, suit: str) -> bool:
    return len(of_suit(hand, suit)) <= 3 and "J" + suit not in hand and "9" + suit not in hand


def _trump(view: View) -> str:
    assert view.auction.contract is not None
    return view.auction.contract.trump


def _is_attacking(view: View) -> bool:
    assert view.auction.contract is not None
    return view.auction.contract.taker in (view.seat, partner_of(view.seat))


def _points(view: View, card: str) -> int:
    return points(card, _trump(view))


def _takes(view: View, card: str) -> bool:
    return view.trick.best is None or beats(card, view.trick.best, _trump(view))


def _partner_holds(view: View) -> bool:
    return view.trick.winner == partner_of(view.seat)


def _leads(view: View) -> Cards:
    return () if view.trick.cards else view.legal


def _seen(view: View) -> Cards:
    return view.hand + tuple(card for trick in view.tricks for card in trick.cards)


def _is_master(view: View, card: str) -> bool:
    suit = strongest_first(card[1], _trump(view))
    return all(higher in _seen(view) for higher in suit[: suit.index(card)])
