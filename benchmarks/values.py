"""Measures how well the experts' values foretell what a move costs.

python -m benchmarks.values [--table BOT] [--deals N] [--seed TEXT]
"""

import argparse
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import correlation, fmean
from typing import Final

from coinche.bidding import BIDS
from coinche.bots import BOT_IDS, weights_of
from coinche.bots.choice import Bot
from coinche.deal import Deal, Move, make_move, score_of
from coinche.seats import Seat, side_of
from coinche.view import View
from coinche_api.bots import load_bot
from harness.self_play import DEFAULT_SEED, decisions, numbered_deal

from .transcripts import bot_id, deal_count

EXPERTS: Final = [name for name in BOT_IDS if weights_of(name)]
_TRIED: Final = 0.3
"""The share of the choices at which another move is played out."""
_LOWEST_BIDS: Final = 12
"""Only the next three levels are tried: any bot can tell that a wild jump is bad."""
_BANDS: Final = (5, 10, 20, 40, 80)


@dataclass(frozen=True, kw_only=True, slots=True)
class Trial:
    view: View
    made: Move
    other: Move
    lost: int
    """The margin that the other move loses, in the same cards and with the same four players."""


def trials_of(table: Bot, deal: Deal, chance: Random) -> Iterator[Trial]:
    steps = list(decisions(table, deal))
    for view, choice, after in steps:
        bids = [call for call in view.legal if call in BIDS]
        others = [m for m in view.legal if m != choice.move and m not in bids[_LOWEST_BIDS:]]
        if others and chance.random() < _TRIED:
            other = chance.choice(others)
            end = _played_out(table, make_move(deal, other))
            lost = _margin(steps[-1][2], view.seat) - _margin(end, view.seat)
            yield Trial(view=view, made=choice.move, other=other, lost=lost)
        deal = after


def _played_out(table: Bot, deal: Deal) -> Deal:
    return [deal, *(after for _, _, after in decisions(table, deal))][-1]


def _margin(end: Deal, seat: Seat) -> int:
    score = score_of(end)
    assert score is not None
    return score[side_of(seat)] - score[1 - side_of(seat)]


def said_to_cost(name: str, trial: Trial) -> int:
    values: dict[Move, int] = dict(load_bot(name).values(trial.view))  # type: ignore[attr-defined]
    return values[trial.made] - values[trial.other]


def summary(said: list[int], lost: list[int]) -> str:
    """The correlation, then the mean cost said and lost in each band of the costs said."""
    bands: dict[int, list[tuple[int, int]]] = {}
    for cost, loss in zip(said, lost, strict=True):
        # Seen from the move that the values prefer.
        pair = (cost, loss) if cost >= 0 else (-cost, -loss)
        bands.setdefault(bisect(_BANDS, abs(cost)), []).append(pair)
    means = [zip(*bands[band], strict=True) for band in sorted(bands)]
    shown = ", ".join(f"{fmean(costs):.0f}: {fmean(losses):.0f}" for costs, losses in means)
    return f"correlation {correlation(said, lost):.3f}; said: lost, {shown}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", type=bot_id, default="expert", help="plays all four seats")
    parser.add_argument("--deals", type=deal_count, default=5000)
    parser.add_argument("--seed", default=DEFAULT_SEED, help="decides the cards")
    options = parser.parse_args()
    table, chance = load_bot(options.table), Random(options.seed)
    deals = (numbered_deal(number, options.seed) for number in range(options.deals))
    trials = [trial for deal in deals for trial in trials_of(table, deal, chance)]
    for kind, is_card in (("cards", True), ("calls", False)):
        its_trials = [trial for trial in trials if (trial.view.auction.turn is None) == is_card]
        print(f"{len(its_trials)} {kind} at a table of {options.table}, seed {options.seed}")
        lost = [trial.lost for trial in its_trials]
        for name in EXPERTS:
            print(f"  {name}: {summary([said_to_cost(name, t) for t in its_trials], lost)}")


if __name__ == "__main__":
    main()
