"""A finished game's review in one call, for a host that need not show its progress."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..replay import replay_to_end
from .hindsight import Hindsight, Rescue, is_lost
from .inquiry import Inquiry
from .judging import Judge, Judgement
from .report import Report, report_of
from .walk import Walk

if TYPE_CHECKING:
    from ..bots import BotLoader
    from ..bots.expert.kernel import Kernel
    from ..record import Record
    from ..view import View
    from .facts import Reason


@dataclass(frozen=True, kw_only=True, slots=True)
class JudgedChoice:
    decision: int
    deal: int
    view: View
    judgement: Judgement


class Review:
    def __init__(self, record: Record, load_bot: BotLoader, kernel: Kernel) -> None:
        """Takes the kernel of `JUDGE`'s weights. Refuses what `replay_to_end` refuses."""
        ours, theirs = replay_to_end(record, load_bot).totals
        self.judge = Judge(kernel, record.bots)
        self.walk = _walk_through(record, load_bot)
        self.choices = [self._judged(number, place) for number, place in self.walk.choices]
        self.marks = [choice for choice in self.choices if choice.judgement.is_marked]
        self.report: Report = report_of([each.judgement for each in self.choices], ours - theirs)

    def reason_for(self, mark: JudgedChoice) -> Reason:
        moves = (mark.judgement.played, mark.judgement.better)
        return Inquiry(mark.view, self.judge.conventions, moves).reason()

    def lost_deals(self) -> list[int]:
        return [number for number, deal in enumerate(self.walk.deals) if is_lost(deal)]

    def rescue_of(self, number: int) -> Rescue | None:
        search = Hindsight(self.walk, number, self.judge)
        while search.step():
            pass
        return search.rescue

    def _judged(self, number: int, place: int) -> JudgedChoice:
        deal = self.walk.deals[number]
        step, view = deal.steps[place], deal.view_before(place)
        assert step.decision is not None
        judgement = self.judge.assess(view, step.move)
        return JudgedChoice(decision=step.decision, deal=number, view=view, judgement=judgement)


def _walk_through(record: Record, load_bot: BotLoader) -> Walk:
    walk = Walk(record.seed, record.bots, load_bot(record.bots))
    for move in record.decisions:
        while walk.move_bot():
            pass
        walk.decide(move)
    while walk.move_bot():
        pass
    return walk
