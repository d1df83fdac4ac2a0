"""Prints how many marks name a mechanism, and whether other playouts bear it out."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from coinche.deal import make_move
from coinche.game import Game, new_game
from coinche.replay import replay, until_player
from coinche.review.facts import Reason
from coinche.review.inquiry import COUNT, ODDS, Inquiry
from coinche.review.mechanisms import Trial, shift_of
from coinche.review.playouts import ending_of
from coinche.review.whole import JudgedChoice
from coinche_api.bots import load_bot

from .games import PLAYERS, TABLE, record_of, review_of, seed_of
from .planting import first_coach, review_play
from .playouts import finish, redeals_of

LAYOUTS = 200


@dataclass(frozen=True, kw_only=True)
class Checked:
    kind: str
    on_other_layouts: bool
    """Drawn and played as the coach does, from another seed."""
    with_the_bots: bool
    """Drawn by `playouts.redealt`, which shares nothing with the coach, and played by the bots."""


def check_game(seeds: str, player: str, number: int, layouts: int = LAYOUTS) -> list[Checked]:
    record = record_of(seed_of(f"{seeds} {player}", number), player)
    review, checked = review_of(record), []
    for mark in review.marks:
        reason = review.reason_for(mark)
        others: list[Trial] = []
        real: list[Trial] = []
        if reason["kind"] != ODDS:
            moves = (mark.judgement.played, mark.judgement.better)
            conventions = review.judge.conventions
            others = Inquiry(mark.view, conventions, moves, layouts=layouts, series=1).trials()
            before = replay(replace(record, decisions=record.decisions[: mark.decision]), load_bot)
            real = _trials_with_the_bots(before, mark, layouts)
        checked.append(
            Checked(
                kind=str(reason["kind"]),
                on_other_layouts=_holds(reason, others),
                with_the_bots=_holds(reason, real),
            )
        )
    return checked


def _trials_with_the_bots(game: Game, mark: JudgedChoice, layouts: int) -> list[Trial]:
    bot, trials = load_bot(TABLE), []
    for deal in redeals_of(game, bot, layouts):
        played, better = (
            ending_of(mark.view, finish(game, make_move(deal, move), bot, bot))
            for move in (mark.judgement.played, mark.judgement.better)
        )
        trials.append((played, better))
    return trials


def _holds(reason: Reason, trials: list[Trial]) -> bool:
    """An event that does not move at all counts against the coach."""
    if reason["kind"] == COUNT:
        cases = [(a, b) for a, b in trials if not reason["cases"] or a.is_made != b.is_made]
        return {(a.takers_points, b.takers_points) for a, b in cases} == {reason["points"]}
    event = (str(reason["kind"]), str(reason.get("about") or ""))
    return sum(shift_of(event, trial) for trial in trials) > 0


def count_first_marks(seeds: str, player: str, number: int) -> int:
    """The released `Coach`, on the same seed and the same kind of player at its own table."""
    critic = first_coach()
    game = until_player(new_game(seed_of(f"{seeds} {player}", number)), critic.table)
    choices = review_play(game, partial(PLAYERS[player], critic.table), critic)
    return sum(choice.cost > 0 for choice in choices)


def print_checks(name: str, marks: list[Checked]) -> None:
    named = [mark for mark in marks if mark.kind != ODDS]
    others, bots = sum(m.on_other_layouts for m in named), sum(m.with_the_bots for m in named)
    print(
        f"{name}: {len(marks)} marks, {len(named)} name a mechanism ({len(named) / len(marks):.1%})"
    )
    print(f"  borne out on other layouts: {others} ({others / len(named):.1%})")
    print(f"  borne out with the bots: {bots} ({bots / len(named):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seeds", default="report", help="tune the coach on any other name")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    options = parser.parse_args()
    everything, numbers = [], range(options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        for player in ("sound", "careless"):
            games = pool.map(partial(check_game, options.seeds, player), numbers)
            marks = [mark for game in games for mark in game]
            print_checks(f"A {player} player", marks)
            first = sum(pool.map(partial(count_first_marks, options.seeds, player), numbers))
            print(f"  the first coach makes {first} marks", flush=True)
            everything += marks
    print_checks("Both", everything)
    kinds = Counter(mark.kind for mark in everything).most_common()
    print("  " + ", ".join(f"{kind} {count}" for kind, count in kinds))


if __name__ == "__main__":
    main()
