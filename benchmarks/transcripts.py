"""Prints deals of a bot against itself.

python -m benchmarks.transcripts BOT [--deals N] [--seed TEXT]
"""

import argparse

from coinche.bots import newest_bot_id
from coinche.bots.choice import Bot
from coinche.cards import SUITS, strongest_first
from coinche.deal import score_of
from coinche.errors import CoincheError
from coinche.seats import SEATS
from coinche_api.bots import load_bot
from harness.self_play import DEFAULT_SEED, decisions, numbered_deal

_SEATS = "SWNE"


def transcript(bot: Bot, number: int, seed: str = DEFAULT_SEED) -> str:
    """A deal as a player would go over it, with the principle behind each move."""
    start = numbered_deal(number, seed)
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


def bot_id(name: str) -> str:
    """An argument that names a level or an id."""
    try:
        return newest_bot_id(name)
    except CoincheError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def deal_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=bot_id, metavar="BOT", help="a level or an id")
    parser.add_argument("--deals", type=deal_count, default=30)
    parser.add_argument("--seed", default=DEFAULT_SEED, help="decides the cards")
    options = parser.parse_args()
    for number in range(options.deals):
        print(transcript(load_bot(options.bot), number, options.seed))


if __name__ == "__main__":
    main()
