"""What can happen in a deal that a player would name as the cause of its result."""

from typing import Final, TypeAlias

from ..bidding import Contract
from ..cards import Card, Suit, points, suit_of
from ..deal import Deal
from ..scoring import DEAL_POINTS, LAST_TRICK_POINTS, TRICKS_PER_DEAL, Count, ends_game
from ..seats import partner_of, side_of
from ..tricks import Trick, beats, plays, trick_points
from ..view import View

Event: TypeAlias = str
"""A kind, a colon, and the card or the contract's value that it is about, if any."""

GOOD_EVENTS: Final = (
    "trick_won",
    "set_up",
    "caught",
    "partner_ruffs",
    "last_trick",
    "capot",
    "we_make",
    "we_make_high",
    "they_fail",
    "doubled_win",
    "redoubled_win",
    "game_won",
)
BAD_EVENTS: Final = (
    "ruffed",
    "captured",
    "partner_ruffed",
    "they_ruff",
    "they_ruff_twice",
    "their_capot",
    "we_fail",
    "they_make",
    "doubled_loss",
    "redoubled_loss",
    "game_lost",
)

_BIG_CARD: Final = 10
_HIGH: Final = 90
_HIGHEST: Final = 160


def kind_of(event: Event) -> str:
    return event.split(":")[0]


def events_of_cards(view: View, deal: Deal, contract: Contract, count: Count) -> dict[Event, int]:
    ours, trump = side_of(view.seat), contract.trump
    events: dict[Event, int] = {}
    ruffs = 0
    for number in range(len(view.tricks), TRICKS_PER_DEAL):
        trick = deal.tricks[number]
        is_last = number == TRICKS_PER_DEAL - 1
        worth = trick_points(trick, trump) + LAST_TRICK_POINTS * is_last
        if side_of(trick.winner) == ours:
            is_under_way = number == len(view.tricks)
            found = _in_our_trick(view, trick, trump)
            found += ["trick_won:"] * is_under_way
            found += ["last_trick:"] * is_last
        else:
            found = _in_their_trick(view, trick, trump)
            ruffs += _is_ruffed(trick, trump)
            if _is_ruffed(trick, trump) and ruffs <= 2:
                found.append("they_ruff:" if ruffs == 1 else "they_ruff_twice:")
        for event in found:
            events[event] = max(worth, events.get(event, 0))
    if TRICKS_PER_DEAL in count.tally.tricks:
        events["capot:" if count.tally.tricks[ours] else "their_capot:"] = DEAL_POINTS
    return events


def events_of_calls(view: View, contract: Contract, count: Count) -> dict[Event, int]:
    ours = side_of(view.seat)
    who = "we_" if side_of(contract.taker) == ours else "they_"
    found = [who + ("fail" if count.outcome == "failed" else "make")]
    if contract.stake > 1:
        result = "_win" if found[0] in GOOD_EVENTS else "_loss"
        found += ["doubled" + result] + ["redoubled" + result] * (contract.stake > 2)
    events = {f"{kind}:": DEAL_POINTS for kind in found}
    if found[0] == "we_make":
        for value in range(_HIGH, min(contract.value, _HIGHEST) + 1, 10):
            events[f"we_make_high:{value}"] = DEAL_POINTS
    return events


def events_of_game(view: View, count: Count) -> dict[Event, int]:
    ours = side_of(view.seat)
    totals = (view.totals[0] + count.score[0], view.totals[1] + count.score[1])
    if not ends_game(totals):
        return {}
    return {"game_won:" if totals[ours] > totals[1 - ours] else "game_lost:": DEAL_POINTS}


def _in_our_trick(view: View, trick: Trick, trump: Suit) -> list[Event]:
    found: list[Event] = []
    for seat, card in plays(trick):
        if seat == view.seat:
            found += [f"set_up:{card}"] * (card == trick.best)
        elif _is_big(card, trump) and card not in view.trick.cards:
            found.append(f"caught:{card}")
    if trick.winner == partner_of(view.seat) and _is_ruffed(trick, trump):
        found.append("partner_ruffs:")
    return found


def _in_their_trick(view: View, trick: Trick, trump: Suit) -> list[Event]:
    found: list[Event] = []
    ruffed = _best_of_suit_led(trick, trump) if _is_ruffed(trick, trump) else None
    for seat, card in plays(trick):
        if seat == view.seat and _is_big(card, trump):
            found += [f"captured:{card}"] + [f"ruffed:{card}"] * (card == ruffed)
        elif seat == partner_of(view.seat) and card == ruffed and _is_big(card, trump):
            found.append("partner_ruffed:")
    return found


def _is_big(card: Card, trump: Suit) -> bool:
    return points(card, trump) >= _BIG_CARD


def _is_ruffed(trick: Trick, trump: Suit) -> bool:
    return (
        suit_of(trick.cards[0]) != trump and trick.best is not None and suit_of(trick.best) == trump
    )


def _best_of_suit_led(trick: Trick, trump: Suit) -> Card:
    best = trick.cards[0]
    for card in trick.cards:
        if suit_of(card) != trump and beats(card, best, trump):
            best = card
    return best
