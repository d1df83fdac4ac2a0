"""Holds a reason's claims to the real table. Nothing here asks the coach or the bots' reading.

A fact must be true of the real hands, and a claim about this trick however the others play.
"""

from collections.abc import Callable
from typing import Any

from coinche.bidding import COINCHE, bid
from coinche.cards import Card, has_belote, of_suit, points, strongest_first
from coinche.deal import Deal, count_of, make_move
from coinche.scoring import points_towards_contract, tally_of
from coinche.tricks import Trick, plays, trick_points

SOUTH, WEST, NORTH, EAST = range(4)
Claim = dict[str, Any]


class Table:
    """A deal at South's turn, with every hand known."""

    def __init__(self, deal: Deal) -> None:
        assert deal.auction.contract is not None
        self.deal, self.contract, self.hand = deal, deal.auction.contract, deal.hands[SOUTH]
        self.trump, self.trick = self.contract.trump, deal.trick
        self.hidden = tuple(card for hand in deal.hands[1:] for card in hand)

    def above(self, card: Card, among: tuple[Card, ...] | None = None) -> int:
        """How many cards of its suit beat it, in the other hands unless told where."""
        order, among = strongest_first(card[1], self.trump), self.hidden if among is None else among
        return sum(other in among for other in order[: order.index(card)])

    def is_master(self, card: Card) -> bool:
        return card in self.hand and not self.above(card)

    def trumps(self, cards: tuple[Card, ...]) -> int:
        return len(of_suit(cards, self.trump))

    def tricks_after(self, card: Card) -> list[Trick]:
        number = len(self.deal.tricks)
        ends = _lines(make_move(self.deal, card), lambda deal: len(deal.tricks) > number)
        return [deal.tricks[number] for deal in ends]

    def wins(self, card: Card) -> set[bool]:
        """Whether South's side wins this trick, in each way that the others can finish it."""
        return {trick.winner % 2 == 0 for trick in self.tricks_after(card)}

    def discards(self, seat: int) -> list[Card]:
        return [
            card
            for trick in self.deal.tricks
            for player, card in plays(trick)
            if player == seat and card[1] not in (trick.cards[0][1], self.trump)
        ]

    def played_at(self, fact: Claim) -> bool:
        return (fact["seat"], fact["card"]) in plays(self.deal.tricks[fact["number"] - 1])

    def needed(self) -> int:
        holders = [s for s, hand in enumerate(self.deal.dealt) if has_belote(hand, self.trump)]
        tally = tally_of(self.deal.tricks, self.trump, holders[0] if holders else None)
        return self.contract.value - points_towards_contract(tally, self.contract.taker % 2)

    def is_worth_more(self, one: Card, other: Card) -> bool:
        return points(one, self.trump) > points(other, self.trump)


FACTS: dict[str, Callable[[Table, Claim], object]] = {
    "void": lambda t, f: (
        not of_suit(t.deal.hands[f["seat"]], f["suit"])
        and t.played_at(f)
        and t.deal.tricks[f["number"] - 1].cards[0][1] == f["suit"] != f["card"][1]
    ),
    "no_enemy_trumps": lambda t, f: not of_suit(t.deal.hands[WEST] + t.deal.hands[EAST], t.trump),
    "trumps_out": lambda t, f: t.trumps(t.hidden) == f["number"] > 0,
    "trumps_held": lambda t, f: t.trumps(t.hand) == f["number"] > 0,
    "suit_out": lambda t, f: len(of_suit(t.hidden, f["suit"])) == f["number"],
    "master": lambda t, f: t.is_master(f["card"]) and not t.above(f["card"], t.trick.cards),
    "master_next": lambda t, f: t.is_master(f["card"]) and t.above(f["card"], t.trick.cards),
    "top_card": lambda t, f: f["card"] == t.trick.best and not t.above(f["card"]),
    "second_best": lambda t, f: f["card"] in t.hand and t.above(f["card"]) == 1,
    "not_fallen": lambda t, f: f["card"] in t.hidden,
    "only_guard": lambda t, f: (
        set(of_suit(t.hand, f["card"][1])) == {f["card"], "T" + f["card"][1]}
    ),
    "singleton": lambda t, f: of_suit(t.hand, f["card"][1]) == (f["card"],),
    "holds": lambda t, f: (
        (t.trick.winner, t.trick.best, len(t.trick.cards)) == (f["seat"], f["card"], f["number"])
    ),
    "pot": lambda t, f: trick_points(t.trick, t.trump) == f["number"],
    "plays_next": lambda t, f: f["seat"] == WEST and len(t.trick.cards) < 3,
    "first_discard": lambda t, f: t.trick.winner == NORTH and not t.discards(SOUTH),
    "signal": lambda t, f: (
        t.played_at(f) and t.discards(NORTH)[0] == f["card"] and f["card"][0] in "789"
    ),
    "bid": lambda t, f: (f["seat"], bid(f["number"], f["suit"])) in t.deal.auction.calls,
    "taker": lambda t, f: (t.contract.taker, t.trump) == (f["seat"], f["suit"]),
    "coinche": lambda t, f: (f["seat"], COINCHE) in t.deal.auction.calls,
    "needed": lambda t, f: t.needed() == f["number"] > 0,
}

SURE_POINTS: dict[str, Callable[[Table, Card, Card], object]] = {
    "all_tricks_sure": lambda t, played, better: _can_sweep(
        make_move(t.deal, better), len(t.deal.tricks)
    ),
    "master_trump_first": lambda t, played, better: t.wins(better) == {True},
    "feeds_lost_trick": lambda t, played, better: (
        t.wins(played) | t.wins(better) == {False} and t.is_worth_more(played, better)
    ),
    "take_the_trick": lambda t, played, better: (
        (t.wins(better), t.wins(played)) == ({True}, {False})
    ),
    "ruffs_partner": lambda t, played, better: t.trick.winner == NORTH and played[1] == t.trump,
    "load_partner": lambda t, played, better: (
        t.trick.winner == NORTH and t.is_worth_more(better, played)
    ),
    "feeds_their_trick": lambda t, played, better: all(
        each.best != played for each in t.tricks_after(played)
    ),
    "throws_master": lambda t, played, better: all(
        each.best != played for each in t.tricks_after(played)
    ),
    "win_more_cheaply": lambda t, played, better: t.wins(better) == {True},
    "no_trump_to_draw": lambda t, played, better: played[1] == t.trump != better[1],
    "last_trump_is_master": lambda t, played, better: (
        t.trumps(t.hidden) == 1 and all(t.above(card) for card in of_suit(t.hand, t.trump))
    ),
    "trumps_outnumbered": lambda t, played, better: t.trumps(t.hidden) > t.trumps(t.hand),
}
"""The points whose sentence says that something is so. The others say that it may be."""


def false_claims(deal: Deal, played: str, better: str, reason: Claim) -> list[str]:
    """The name of each claim that the table contradicts."""
    if deal.auction.turn is not None:
        holdings = [each for each in reason["calls"] if each]
        return ["holding" for each in holdings if not _is_held(deal.hands[SOUTH], each)]
    table, insight = Table(deal), reason["insight"] or {"point": "", "known": []}
    false = [fact["kind"] for fact in insight["known"] if not FACTS[fact["kind"]](table, fact)]
    if (check := SURE_POINTS.get(insight["point"])) and not check(table, played, better):
        false.append(insight["point"])
    for which, card in enumerate((played, better)):
        for odds in [each for each in (reason, reason["figure"]) if each and "times" in each]:
            if _is_belied(table, card, odds, odds["times"][which] / reason["layouts"]):
                false.append(odds["kind"])
        if reason["kind"] == "count" and not reason["cases"]:
            false += ["count"] * (_takers_points(table, card) != {reason["points"][which]})
    return false


def _is_held(hand: tuple[Card, ...], holding: Claim) -> bool:
    aces = [card for card in hand if card[0] == "A" and card[1] != holding["trump"]]
    is_suit = set(holding["trumps"]) == set(of_suit(hand, holding["trump"]))
    return is_suit and len(aces) == holding["side_aces"]


def _is_belied(table: Table, card: Card, odds: Claim, share: float) -> bool:
    """Where South is last, or leads the only trumps, odds on this trick must be all or none."""
    is_sure = len(table.trick.cards) == 3 or (
        card[1] == table.trump and not of_suit(table.hidden, table.trump) and not table.trick.cards
    )
    trick = table.tricks_after(card)[0]
    outcomes = {
        ("trick_won", None): trick.winner % 2 == 0,
        ("set_up", card): trick.best == card,
        ("captured", card): trick.winner % 2 == 1,
    }
    return is_sure and share != outcomes.get((odds["kind"], odds["about"]), share)


def _takers_points(table: Table, card: Card) -> set[int]:
    ends = _lines(make_move(table.deal, card), lambda deal: deal.turn is None)
    counts = filter(None, map(count_of, ends))
    return {points_towards_contract(count.tally, table.contract.taker % 2) for count in counts}


def _can_sweep(deal: Deal, first: int) -> bool:
    """Whether South can win every trick from that one on, against one line of the others'."""
    if any(trick.winner != SOUTH for trick in deal.tricks[first:]):
        return False
    if deal.turn is None:
        return True
    if deal.turn == SOUTH:
        return any(_can_sweep(make_move(deal, card), first) for card in deal.legal)
    return _can_sweep(make_move(deal, deal.legal[0]), first)


def _lines(deal: Deal, is_over: Callable[[Deal], bool]) -> list[Deal]:
    if is_over(deal):
        return [deal]
    return [end for card in deal.legal for end in _lines(make_move(deal, card), is_over)]
