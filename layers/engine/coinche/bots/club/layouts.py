# Frozen: stored games replay with this file, so never edit it. See coinche/bots/README.md.
"""The last two tricks, played face up in each layout of the cards that the view allows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeAlias

from ...bidding import CAPOT
from ...cards import DECK, SUITS, Card, Cards, Suit, belote_cards, points, strength
from ...scoring import BELOTE_POINTS, DEAL_POINTS
from ...seats import Seat, side_of

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..reading import Reading

Layout: TypeAlias = "tuple[Cards, ...]"
"""Each seat's two cards for the last two tricks, from the leader on. One on the table is first."""

_TRUMP: Final = 9
"""The power of the lowest trump. The suit led runs from 1 to 8, and any other is 0."""
_POINT: Final = 4
"""The defence's haul counts this for a point and 1 for a trick, since an empty one saves 250."""


def _powers(trump: Suit, led: Suit) -> dict[Card, int]:
    lowest = {led: 1}
    lowest[trump] = _TRUMP
    return {c: lowest[c[1]] + strength(c, trump) if c[1] in lowest else 0 for c in DECK}


_POWERS: Final = {trump: {led: _powers(trump, led) for led in SUITS} for trump in SUITS}
_HAULS: Final = {trump: {card: _POINT * points(card, trump) for card in DECK} for trump in SUITS}


def _may_hold(r: Reading, seat: Seat, suit: Suit) -> list[Card]:
    """A seat that played the king or the queen of trump without a word has not got the other."""
    cards = r.holdings(seat, suit)
    king, queen = pair = belote_cards(r.trump)
    if r.view.belote is None and r.played[seat][r.trump] & (r.bits[king] | r.bits[queen]):
        return [card for card in cards if card not in pair]
    return cards


def has_won_a_trick(r: Reading, side: int) -> bool:
    return side in [side_of(trick.winner) for trick in r.view.tricks]


class LastTricks:
    """Counts in plain numbers, since the engine's tricks and tallies are ten times too slow."""

    def __init__(self, r: Reading) -> None:
        self._r = r
        self._powers, self._hauls = _POWERS[r.trump], _HAULS[r.trump]
        self._place = len(r.view.trick.cards)
        self._takers = side_of(r.contract.taker)
        self._defence = (r.contract.taker + 1 - r.view.trick.leader) % 2
        """0 if the leader defends, else 1."""
        self._haul = _POINT * r.taken[1 - self._takers] + has_won_a_trick(r, 1 - self._takers)
        self._left = _POINT * (DEAL_POINTS - sum(r.taken))
        self._hands: Layout = ()
        self._kept = ["", "", "", ""]

    def gains(self) -> Iterator[int]:
        """For each layout, the margin that the first card of the hand gains on the second."""
        first, second = self._r.view.hand
        for hands in self._layouts():
            self._hands = hands
            one, other = self._haul_after(first, second), self._haul_after(second, first)
            if one == other:
                yield 0
            else:
                belote = self._takers_belote()
                gain = self._margin(one, belote) - self._margin(other, belote)
                yield gain if self._r.attacking else -gain

    def _layouts(self) -> Iterator[Layout]:
        r, table = self._r, self._r.view.trick.cards
        out = [card for suit in SUITS for card in r.out(suit)]
        choices: list[list[tuple[int, Cards]]] = []
        for place in range(4):
            seat = (r.view.trick.leader + place) % 4
            if seat == r.view.seat:
                choices.append([(0, r.view.hand)])
                continue
            cards = [(1 << out.index(c), c) for suit in SUITS for c in _may_hold(r, seat, suit)]
            if place < len(table):
                choices.append([(bit, (table[place], card)) for bit, card in cards])
            else:
                choices.append([(i | j, (a, b)) for i, a in cards for j, b in cards if i < j])
        every, last = (1 << len(out)) - 1, dict(choices[3])
        for i, a in choices[0]:
            for j, b in choices[1]:
                if not i & j:
                    for k, c in choices[2]:
                        # Hands that share a card leave too many for the last one.
                        d = last.get(every ^ (i | j | k))
                        if d is not None:
                            yield a, b, c, d

    def _haul_after(self, card: Card, kept: Card) -> int:
        table = self._r.view.trick.cards + (card,)
        power, top, winner, pot = self._powers[table[0][1]], 0, 0, 0
        for place, played in enumerate(table):
            self._kept[place] = self._hands[place][1]
            pot += self._hauls[played]
            if power[played] > top:
                top, winner = power[played], place
        self._kept[self._place] = kept
        return self._play(len(table), power, top, winner, pot)

    def _play(self, place: int, power: dict[Card, int], top: int, winner: int, pot: int) -> int:
        """The defence's haul in the two tricks, when each seat from `place` on plays its best."""
        kept = self._kept
        if place == 4:
            haul = pot + 1 if winner % 2 == self._defence else 0
            power = self._powers[kept[winner][1]]
            odd_wins = max(power[kept[1]], power[kept[3]]) > max(power[kept[0]], power[kept[2]])
            return haul + self._left - pot + 1 if odd_wins == self._defence else haul
        a, b = self._hands[place]
        is_free = winner == place - 2 and power is not self._powers[self._r.trump]
        duty = _duty(power[a], top, is_free) - _duty(power[b], top, is_free)
        hauls = []
        for card, other in ((a, b), (b, a)) if not duty else ((a, b) if duty > 0 else (b, a),):
            kept[place], more = other, pot + self._hauls[card]
            if power[card] > top:
                hauls.append(self._play(place + 1, power, power[card], place, more))
            else:
                hauls.append(self._play(place + 1, power, top, winner, more))
        return max(hauls) if place % 2 == self._defence else min(hauls)

    def _takers_belote(self) -> int:
        announcer = self._r.view.belote
        if announcer is not None:
            return BELOTE_POINTS if side_of(announcer) == self._takers else 0
        king, queen = belote_cards(self._r.trump)
        theirs = (self._hands[1 - self._defence], self._hands[3 - self._defence])
        return BELOTE_POINTS if (king, queen) in theirs or (queen, king) in theirs else 0

    def _margin(self, haul: int, belote: int) -> int:
        """The takers' margin, leaving out the defence's belote, which no card changes."""
        value, stake = self._r.contract.value, self._r.contract.stake
        if not self._haul + haul:
            return CAPOT * stake + belote
        lost = (self._haul + haul) // _POINT
        if DEAL_POINTS - lost + belote < value:
            return -(DEAL_POINTS + value) * stake
        return value * stake + belote - (lost if stake == 1 else 0)


def _duty(power: int, top: int, is_free: bool) -> int:
    """Of two cards, only the one with the higher duty is legal: follow, overtrump, undertrump."""
    if 0 < power < _TRUMP:
        return 3
    if is_free or not power:
        return 0
    return 2 if power > top else 1
