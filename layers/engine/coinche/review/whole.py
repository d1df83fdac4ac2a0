"""A finished game's review in one call, for a host that need not show its progress."""

from dataclasses import dataclass

from ..bots import BotLoader
from ..bots.network.kernel import Kernel
from ..game import new_game
from ..record import Record
from ..replay import require_finished
from ..view import View
from .facts import Reason
from .hindsight import Rescue, is_lost, rescue_of
from .inquiry import Inquiry
from .judging import Judge, Judgement
from .report import Report, report_of
from .walk import Walk


@dataclass(frozen=True, kw_only=True, slots=True)
class JudgedChoice:
    decision: int
    deal: int
    view: View
    judgement: Judgement


class Review:
    def __init__(self, record: Record, load_bot: BotLoader, kernel: Kernel) -> None:
        """Takes the kernel of `JUDGE`'s weights. Refuses what `replay_to_end` refuses."""
        self.walk = Walk(new_game(record.seed), record.bots, load_bot(record.bots))
        self.walk.decide(record.decisions)
        require_finished(record, self.walk.game)
        ours, theirs = self.walk.game.totals
        self.judge = Judge(kernel, record.bots)
        self.choices = [self._judged(number, place) for number, place in self.walk.choices()]
        self.marks = [choice for choice in self.choices if choice.judgement.is_marked]
        self.report: Report = report_of([each.judgement for each in self.choices], ours - theirs)

    def reason_for(self, mark: JudgedChoice) -> Reason:
        moves = (mark.judgement.played, mark.judgement.better)
        return Inquiry(mark.view, self.judge.conventions, moves).reason()

    def lost_deals(self) -> list[int]:
        return [number for number, deal in enumerate(self.walk.deals) if is_lost(deal)]

    def rescue_of(self, number: int) -> Rescue | None:
        return rescue_of(self.walk, number, self.judge)

    def _judged(self, number: int, place: int) -> JudgedChoice:
        deal = self.walk.deals[number]
        view, decision = deal.view_before(place), deal.decision_at(place)
        judgement = self.judge.assess(view, deal.steps[place].move)
        return JudgedChoice(decision=decision, deal=number, view=view, judgement=judgement)
