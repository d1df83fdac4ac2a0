"""Whether other playouts bear out a mark's reason."""

from dataclasses import dataclass, replace

from coinche.deal import make_move
from coinche.game import Game
from coinche.replay import replay
from coinche.review.facts import Reason
from coinche.review.inquiry import COUNT, ODDS, Inquiry
from coinche.review.mechanisms import Trial, shift_of
from coinche.review.playouts import ending_of
from coinche.review.whole import JudgedChoice
from coinche_api.bots import load_bot
from harness.players import TABLE, record_of, review_of, seed_of
from harness.redeals import finish, redeals_of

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
    event = f"{reason['kind']}:{reason.get('about') or ''}"
    return sum(shift_of(event, trial) for trial in trials) > 0
