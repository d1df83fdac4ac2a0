"""Facts that the player's seat can be sure of. A function gives none where its fact is not so."""

from dataclasses import dataclass
from typing import Final

from ...bidding import BIDS, CAPOT, COINCHE
from ...bots.knowledge.ending import is_beaten
from ...bots.knowledge.reading import Reading
from ...cards import Card, Suit, has_belote, of_suit, suit_of
from ...scoring import BELOTE_POINTS
from ...seats import Seat, side_of
from ...tricks import beats, plays

_TRICKS_OF_THE_ENDING: Final = 3


@dataclass(frozen=True, kw_only=True, slots=True)
class Fact:
    kind: str
    seat: Seat | None = None
    suit: Suit | None = None
    card: Card | None = None
    number: int | None = None
    """A count, a bid's value, or a trick's place from 1."""


def fact_json(f: Fact) -> dict[str, object]:
    return {"kind": f.kind, "seat": f.seat, "card": f.card, "suit": f.suit, "number": f.number}


def shown_void(r: Reading, seat: Seat, suit: Suit) -> list[Fact]:
    """With the card and the trick that first showed it."""
    for place, trick in enumerate(r.view.tricks):
        for player, card in plays(trick):
            if player == seat and suit_of(trick.cards[0]) == suit != suit_of(card):
                return [Fact(kind="void", seat=seat, suit=suit, card=card, number=place + 1)]
    return []


def ruffer(r: Reading, seats: list[Seat], suit: Suit) -> list[Fact]:
    """The first of these seats that is known to be out of a plain suit, and may have a trump."""
    for seat in seats:
        if suit != r.trump and r.possible(seat, r.trump):
            found = shown_void(r, seat, suit) or ([] if r.out(suit) else suit_out(r, suit))
            if found:
                return found
    return []


def trumps_out(r: Reading) -> list[Fact]:
    if not r.enemy_trumps:
        return [Fact(kind="no_enemy_trumps")]
    return [Fact(kind="trumps_out", number=len(r.out(r.trump)))]


def suit_out(r: Reading, suit: Suit) -> list[Fact]:
    return [Fact(kind="suit_out", suit=suit, number=len(r.out(suit)))]


def master(r: Reading, card: Card) -> list[Fact]:
    """Or master to be, while a higher card of its suit is on the table."""
    table = of_suit(r.view.trick.cards, suit_of(card))
    is_under = any(beats(other, card, r.trump) for other in table)
    return [Fact(kind="master_next" if is_under else "master", card=card)] * r.is_master(card)


def not_fallen(card: Card) -> list[Fact]:
    return [Fact(kind="not_fallen", card=card)]


def threat(r: Reading, seats: list[Seat], card: Card) -> list[Fact]:
    """The highest card of its suit that one of these seats may hold above it."""
    for other in r.out(suit_of(card))[: r.stronger_out(card)]:
        if any(r.may_hold(seat, other) for seat in seats):
            return not_fallen(other)
    return []


def trick_so_far(r: Reading) -> list[Fact]:
    """Who holds it, and who is still to play."""
    trick = r.view.trick
    return [Fact(kind="holds", seat=trick.winner, card=trick.best, number=len(trick.cards))]


def pot(r: Reading) -> list[Fact]:
    return [Fact(kind="pot", number=r.pot)] * (r.pot > 0)


def bid_by(r: Reading, seat: Seat, suit: Suit) -> list[Fact]:
    """The seat's first bid in that suit."""
    for caller, call in r.view.auction.calls:
        if caller == seat and call in BIDS and BIDS[call][1] == suit:
            return [Fact(kind="bid", seat=seat, suit=suit, number=BIDS[call][0])]
    return []


def opponents_coinche(r: Reading) -> list[Fact]:
    callers = [seat for seat, call in r.view.auction.calls if call == COINCHE]
    return [Fact(kind="coinche", seat=seat) for seat in callers if seat in r.opponents]


def partners_signal(r: Reading, suit: Suit) -> list[Fact]:
    card = r.first_discard[r.partner]
    for place, trick in enumerate(r.view.tricks):
        if r.partners_call() == suit and card is not None and card in trick.cards:
            return [Fact(kind="signal", seat=r.partner, suit=suit, card=card, number=place + 1)]
    return []


def points_needed(r: Reading) -> list[Fact]:
    """Late in a contract that is still open, once no belote can be hidden."""
    takers, view = side_of(r.contract.taker), r.view
    if r.tricks_left > _TRICKS_OF_THE_ENDING or has_belote(r.out(r.trump), r.trump):
        return []
    holder = view.seat if has_belote(view.hand, r.trump) else view.belote
    belote = BELOTE_POINTS * (holder is not None and side_of(holder) == takers)
    needed = r.contract.value - r.taken[takers] - belote
    is_open = needed > 0 and r.contract.value != CAPOT and not is_beaten(r, 0)
    return [Fact(kind="needed", number=needed)] * is_open
