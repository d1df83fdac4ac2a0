"""Counts how often each level breaks a habit or a promise, in deals against itself.

python -m benchmarks.audit [--deals N] [--show N] [LEVEL ...]
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from coinche.bidding import BIDS, CAPOT, COINCHE
from coinche.bots import LEVELS, Bot
from coinche.bots.choice import Choice
from coinche.bots.conventions import assets_of, holds_trumps, openings, support
from coinche.bots.habits import breaches
from coinche.bots.reading import Reading
from coinche.cards import SUITS, strongest_first
from coinche.deal import Deal, make_move, new_deal, score_of
from coinche.dealing import deal_hands, dealer_of
from coinche.seats import SEATS, partner_of, side_of
from coinche.view import View, view_of
from coinche_api.bots import load_bot

_SEATS = "SWNE"


def decisions(bot: Bot, deal: Deal) -> Iterator[tuple[View, Choice, Deal]]:
    """Each move of a deal, with the deal that it leads to."""
    while deal.turn is not None:
        view = view_of(deal, deal.turn, (0, 0))
        choice = bot(view)
        deal = make_move(deal, choice.move)
        yield view, choice, deal


def broken_promises(view: View, call: str) -> list[str]:
    standing = view.auction.contract
    if call == COINCHE and standing is not None:
        return [] if holds_trumps(assets_of(view.hand, standing.trump)) else ["coinches_on_a_hunch"]
    if call not in BIDS:
        return []
    value, trump = BIDS[call]
    if value == CAPOT:
        outbids = standing is not None and side_of(standing.taker) != side_of(view.seat)
        return [] if outbids else ["bids_capot_unforced"]
    earlier = [(seat, *BIDS[made]) for seat, made in view.auction.calls if made in BIDS]
    if any(seat == view.seat and suit == trump for seat, _, suit in earlier):
        return ["counts_hand_twice"]
    assets = assets_of(view.hand, trump)
    partners = [
        bid for seat, bid, suit in earlier if (seat, suit) == (partner_of(view.seat), trump)
    ]
    is_true = value <= partners[-1] + support(assets) if partners else value in openings(assets)
    return [] if is_true else ["promises_too_much"]


def faults_by_move(view: View) -> dict[str, list[str]]:
    if view.auction.turn is not None:
        return {call: broken_promises(view, call) for call in view.legal}
    reading = Reading(view)
    return {card: [habit.__name__ for habit in breaches(reading, card)] for card in view.legal}


def audit(bot: Bot, deals: int) -> dict[str, tuple[int, int]]:
    """For each fault: how often it was made, and how often a legal move would have made it."""
    made: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    for number in range(deals):
        for view, choice, _ in decisions(bot, _numbered_deal(number)):
            if len(view.legal) > 1:
                faults = faults_by_move(view)
                made.update(faults[choice.move])
                chances.update({fault for found in faults.values() for fault in found})
    return {fault: (made[fault], chances[fault]) for fault in sorted(chances)}


def transcript(bot: Bot, number: int) -> str:
    """A deal as a player would go over it, with the principle behind each move."""
    start = _numbered_deal(number)
    steps = list(decisions(bot, start))
    end = steps[-1][2]
    trump = end.auction.contract.trump if end.auction.contract else None
    lines = [f"Deal {number}: {score_of(end)}"]
    for seat in SEATS:
        ranks = [[c[0] for c in strongest_first(s, trump) if c in start.hands[seat]] for s in SUITS]
        holdings = [f"{suit}:{''.join(held):<5}" for suit, held in zip(SUITS, ranks, strict=True)]
        lines.append(f"  {_SEATS[seat]}  {' '.join(holdings)}")
    moves = [f"{_SEATS[view.seat]} {choice.move} ({choice.principle})" for view, choice, _ in steps]
    calls = len(end.auction.calls)
    rows = [moves[:calls]] + [moves[first : first + 4] for first in range(calls, len(moves), 4)]
    return "\n".join(lines + ["  " + ", ".join(row) for row in rows])


def _numbered_deal(number: int) -> Deal:
    return new_deal(deal_hands("audit", number), dealer_of(number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--show", type=int, help="print this many deals in place of the counts")
    options = parser.parse_args()
    for level in options.levels:
        if level not in LEVELS:
            parser.error(f"unknown level {level!r}: expected {' or '.join(LEVELS)}")
        bot = load_bot(level)
        if options.show:
            print("\n".join(transcript(bot, number) for number in range(options.show)))
            continue
        print(f"{level}, {options.deals} deals")
        for fault, (made, chances) in audit(bot, options.deals).items():
            print(f"  {fault:<24}{made:>6} of {chances:>6} chances")


if __name__ == "__main__":
    main()
