"""Deals that the player could not tell from the real one, drawn from the view alone.

The hidden cards are passed around among the three other hands, and a change is kept unless it
makes them fit the clues worse. That tends to an even draw among the layouts that fit best.
"""

from typing import Final, TypeAlias

from ..cards import DECK, Card
from ..deal import Deal
from ..dealing import RandomBytes
from ..scoring import TRICKS_PER_DEAL
from ..seats import SEATS
from ..tricks import plays
from ..view import View
from .calls import Conventions
from .clues import IMPOSSIBLE, Clues

_CHANGES_A_CARD: Final = 3
_FIRST_ROUNDS: Final = 5
"""To find hands that keep their promises, and to forget the deck's order."""
_EXCHANGES: Final = ((1, 0, 2), (2, 1, 0), (0, 2, 1), (1, 2, 0), (2, 0, 1))
"""Whose card each hand gets. With known voids, only a turn of all three may be possible."""

_Begun: TypeAlias = tuple[int, list[list[int]], list[int]]
"""A misfit, the hands given out so far, and the cards left."""


class Layouts:
    def __init__(self, view: View, conventions: Conventions, series: int = 0) -> None:
        """Each `series` gives other layouts."""
        self._view = view
        self._played = _played_by_seat(view)
        self._chance = RandomBytes(_name_of(view, self._played), series)
        self._seats = [seat for seat in SEATS if seat != view.seat]
        self._clues = [Clues(view, seat, conventions) for seat in self._seats]
        hidden = _hidden_places(view, self._played)
        self._changes = _CHANGES_A_CARD * len(hidden)
        self._held: list[list[int]] = []
        """Each hidden hand's cards, by their places in the deck."""
        self._hands: list[list[int]] = []
        for seat in self._seats:
            held = [hidden.pop() for _ in range(TRICKS_PER_DEAL - len(self._played[seat]))]
            self._held.append(held)
            self._hands.append(_whole_hand(held, self._played[seat]))
        self._misfits = [
            clues.misfit(hand) for clues, hand in zip(self._clues, self._hands, strict=True)
        ]
        while sum(self._misfits) >= IMPOSSIBLE:
            self._change()
        for _ in range(_FIRST_ROUNDS * self._changes):
            self._change()

    def draw(self) -> Deal:
        for _ in range(self._changes):
            self._change()
        return _deal_with(self._view, self._held, self._played)

    def _change(self) -> None:
        """Every hand still has a card, since the player has a choice."""
        places = [self._chance.below(len(held)) for held in self._held]
        cards = [held[place] for held, place in zip(self._held, places, strict=True)]
        sources = _EXCHANGES[self._chance.below(len(_EXCHANGES))]
        hands, misfits = list(self._hands), list(self._misfits)
        for index, source in enumerate(sources):
            if source != index:
                hand = hands[index] = list(hands[index])
                for card in (cards[index], cards[source]):
                    hand[card >> 3] ^= 1 << (card & 7)
                misfits[index] = self._clues[index].misfit(hand)
        if sum(misfits) <= sum(self._misfits):
            self._hands, self._misfits = hands, misfits
            for held, place, source in zip(self._held, places, sources, strict=True):
                held[place] = cards[source]


def every_layout(view: View, conventions: Conventions) -> list[tuple[int, Deal]]:
    """Each layout that the rules allow, with its misfit. Only the last tricks have few enough."""
    played = _played_by_seat(view)
    begun: list[_Begun] = [(0, [], _hidden_places(view, played))]
    for seat in [seat for seat in SEATS if seat != view.seat]:
        clues = Clues(view, seat, conventions)
        grown: list[_Begun] = []
        for misfit, hands, left in begun:
            for held in _picks(left, TRICKS_PER_DEAL - len(played[seat])):
                total = misfit + clues.misfit(_whole_hand(held, played[seat]))
                if total < IMPOSSIBLE:
                    grown.append((total, [*hands, held], [p for p in left if p not in held]))
        begun = grown
    return [(misfit, _deal_with(view, hands, played)) for misfit, hands, _ in begun]


def _picks(places: list[int], count: int) -> list[list[int]]:
    if not count:
        return [[]]
    return [[p, *rest] for i, p in enumerate(places) for rest in _picks(places[i + 1 :], count - 1)]


def _played_by_seat(view: View) -> list[list[Card]]:
    played: list[list[Card]] = [[] for _ in SEATS]
    for trick in (*view.tricks, view.trick):
        for seat, card in plays(trick):
            played[seat].append(card)
    return played


def _hidden_places(view: View, played: list[list[Card]]) -> list[int]:
    seen = list(view.hand) + [card for cards in played for card in cards]
    return [place for place, card in enumerate(DECK) if card not in seen]


def _whole_hand(held: list[int], played: list[Card]) -> list[int]:
    hand = [0, 0, 0, 0]
    for place in held + [DECK.index(card) for card in played]:
        hand[place >> 3] |= 1 << (place & 7)
    return hand


def _deal_with(view: View, others: list[list[int]], played: list[list[Card]]) -> Deal:
    hands = [tuple([DECK[place] for place in sorted(held)]) for held in others]
    hands = [*hands[: view.seat], view.hand, *hands[view.seat :]]
    return Deal(
        dealer=view.dealer,
        dealt=tuple([hand + tuple(gone) for hand, gone in zip(hands, played, strict=True)]),
        hands=tuple(hands),
        auction=view.auction,
        tricks=view.tricks,
        trick=view.trick,
        belote=view.belote,
        turn=view.seat,
        legal=view.legal,
    )


def _name_of(view: View, played: list[list[Card]]) -> str:
    calls = [call for _, call in view.auction.calls]
    return " ".join([str(view.dealer)] + list(view.hand) + calls + ["".join(c) for c in played])
