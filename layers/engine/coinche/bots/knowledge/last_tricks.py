"""The last two tricks, played face up in each layout of the cards that the view allows.

This repeats the rules of following suit and of scoring, in plain numbers, since a bot may count
hundreds of endings for one card. `tests/bots/test_ending.py` holds it to the rules themselves.
"""

from typing import Final, TypeAlias

from ...bidding import CAPOT
from ...cards import DECK, SUITS, Card, Cards, Suit, belote_cards, points, strength
from ...scoring import BELOTE_POINTS, DEAL_POINTS
from ...seats import Seat, side_of
from .reading import Reading

Layout: TypeAlias = tuple[Cards, ...]
"""Each seat's two cards for the last two tricks, from the leader on. One on the table is first."""

_TRUMP: Final = 9
"""The power of the lowest trump. The suit led runs from 1 to 8, and any other is 0."""
_POINT: Final = 4
"""The defence's haul counts this for a point and 1 for a trick, since an empty one saves 250."""


def _powers(trump: Suit, led: Suit) -> dict[Card, int]:
    lowest = {led: 1} | {trump: _TRUMP}
    return {c: lowest[c[1]] + strength(c, trump) if c[1] in lowest else 0 for c in DECK}


def _duty(power: int, top: int, is_free: bool) -> int:
    """Of two cards, only the one with the higher duty is legal: follow, overtrump, undertrump."""
    if 0 < power < _TRUMP:
        return 3
    if is_free or not power:
        return 0
    return 2 if power > top else 1


_EVERY_POWER: Final = range(_TRUMP + 8)
_DUTIES: Final = [[_duty(power, top, False) for power in _EVERY_POWER] for top in _EVERY_POWER]
_FREE_DUTIES: Final = [_duty(power, 0, True) for power in _EVERY_POWER]
_POWERS: Final = {trump: {led: _powers(trump, led) for led in SUITS} for trump in SUITS}
_HAULS: Final = {trump: {card: _POINT * points(card, trump) for card in DECK} for trump in SUITS}


def _may_hold(r: Reading, seat: Seat, card: Card) -> bool:
    """A seat that played the king or the queen of trump without a word has not got the other."""
    is_denied = card[1] == r.trump and r.view.belote is None and card[0] in "KQ"
    if is_denied and r.played[seat][r.trump] & (r.bits["K" + r.trump] | r.bits["Q" + r.trump]):
        return False
    return r.may_hold(seat, card)


def has_won_a_trick(r: Reading, side: int) -> bool:
    return side in [side_of(trick.winner) for trick in r.view.tricks]


class LastTricks:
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
        """Each seat's card for the last trick."""
        trick = r.view.trick
        self._led = r.led or r.trump
        self._power = self._powers[self._led]
        self._top = self._power[trick.best] if trick.best else 0
        self._winner, self._pot = (trick.winner - trick.leader) % 4, _POINT * r.pot

    def gains(self, until_mixed: bool = False) -> list[int]:
        """For each layout, the margin that the first card of the hand gains on the second.

        `until_mixed` stops once each card has been the better one.
        """
        first, second = self._r.view.hand
        gains: list[int] = []
        lead, before = 0, range(self._place)
        for hands in self._layouts():
            self._hands, gain = hands, 0
            for place in before:
                self._kept[place] = hands[place][1]
            one, other = self._haul_after(first, second), self._haul_after(second, first)
            if one != other:
                belote = self._takers_belote()
                gain = self._margin(one, belote) - self._margin(other, belote)
            gains.append(gain if self._r.attacking else -gain)
            if until_mixed and gain * lead < 0:
                break
            lead = lead or gain
        return gains

    def _layouts(self) -> list[Layout]:
        r, table = self._r, self._r.view.trick.cards
        out = [card for suit in SUITS for card in r.out(suit)]
        choices: list[list[tuple[int, Cards]]] = []
        for place in range(4):
            seat = (r.view.trick.leader + place) % 4
            if seat == r.view.seat:
                choices.append([(0, r.view.hand)])
                continue
            cards = [(1 << n, card) for n, card in enumerate(out) if _may_hold(r, seat, card)]
            if place < len(table):
                choices.append([(bit, (table[place], card)) for bit, card in cards])
            else:
                choices.append([(i | j, (a, b)) for i, a in cards for j, b in cards if i < j])
        every, last = (1 << len(out)) - 1, {bits: cards for bits, cards in choices[3]}
        layouts: list[Layout] = []
        for i, a in choices[0]:
            for j, b in choices[1]:
                if not i & j:
                    for k, c in choices[2]:
                        # Hands that share a card leave too many for the last one.
                        d = last.get(every ^ (i | j | k))
                        if d is not None:
                            layouts.append((a, b, c, d))
        return layouts

    def _haul_after(self, card: Card, kept: Card) -> int:
        """The defence's haul in the two tricks, once the player has chosen."""
        self._kept[self._place] = kept
        self._led = led = self._led if self._place else card[1]
        self._power = power = self._powers[led]
        pot = self._pot + self._hauls[card]
        if power[card] > self._top:
            return self._play(self._place + 1, power[card], self._place, pot)
        return self._play(self._place + 1, self._top, self._winner, pot)

    def _play(self, place: int, top: int, winner: int, pot: int) -> int:
        """The same, when each seat from `place` on plays its best."""
        kept = self._kept
        if place == 4:
            last = self._powers[kept[winner][1]]
            even, odd = last[kept[0]], last[kept[1]]
            even = max(last[kept[2]], even)
            odd_wins = odd > even or last[kept[3]] > even
            haul = pot + 1 if winner % 2 == self._defence else 0
            return haul + self._left - pot + 1 if odd_wins == self._defence else haul
        a, b = self._hands[place]
        of_a, of_b = self._power[a], self._power[b]
        is_free = winner == place - 2 and self._led != self._r.trump
        duties = _FREE_DUTIES if is_free else _DUTIES[top]
        duty, defends = duties[of_a] - duties[of_b], place % 2 == self._defence
        if duty < 0:
            b, a = self._hands[place]
            of_a = of_b
        kept[place], more = b, pot + self._hauls[a]
        if of_a > top:
            haul = self._play(place + 1, of_a, place, more)
        else:
            haul = self._play(place + 1, top, winner, more)
        # No card does better than to win both tricks.
        if duty or haul == (self._left + 2 if defends else 0):
            return haul
        kept[place], more = a, pot + self._hauls[b]
        if of_b > top:
            other = self._play(place + 1, of_b, place, more)
        else:
            other = self._play(place + 1, top, winner, more)
        return other if (other > haul) == defends else haul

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
