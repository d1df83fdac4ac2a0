"""A finished game's review, for a host that holds every bot. Nothing is proved until asked for."""

from dataclasses import dataclass

from ..bots import LEVELS, BotLoader
from ..bots.network.kernel import Kernel
from ..deal import Move
from ..game import new_game
from ..record import Record
from ..replay import require_finished
from ..view import View
from .hindsight import Rescue, is_lost, rescue_of
from .judging import Judge, Judgement
from .stand_ins import margins_of, stand_in_for
from .walk import Walk


@dataclass(frozen=True, kw_only=True, slots=True)
class RealChoice:
    decision: int
    deal: int
    view: View
    played: Move


class Review:
    def __init__(self, record: Record, load_bot: BotLoader, kernel: Kernel) -> None:
        """Takes the kernel of `JUDGE`'s weights. Refuses what `replay_to_end` refuses."""
        self._load_bot = load_bot
        self.walk = Walk(new_game(record.seed), record.bots, load_bot(record.bots))
        self.walk.decide(record.decisions)
        require_finished(record, self.walk.game)
        self.margin = self.walk.game.totals[0] - self.walk.game.totals[1]
        self.judge = Judge(kernel, record.bots)
        self.choices = [self._choice(number, place) for number, place in self.walk.choices()]
        self._judged: dict[int, Judgement] = {}

    def judgement_of(self, choice: RealChoice) -> Judgement:
        if choice.decision not in self._judged:
            self._judged[choice.decision] = self.judge.assess(choice.view, choice.played)
        return self._judged[choice.decision]

    def judgements(self) -> list[Judgement]:
        return [self.judgement_of(choice) for choice in self.choices]

    def marks(self) -> list[tuple[RealChoice, Judgement]]:
        judged = zip(self.choices, self.judgements(), strict=True)
        return [(choice, judgement) for choice, judgement in judged if judgement.is_marked]

    def stand_ins(self) -> dict[str, int]:
        """By level, its margin over the same deals."""
        bots = {level: self._load_bot(stand_in_for(level, self.walk.bots)) for level in LEVELS}
        return {level: sum(margins_of(self.walk, bot)) for level, bot in bots.items()}

    def lost_deals(self) -> list[int]:
        return [number for number, deal in enumerate(self.walk.deals) if is_lost(deal)]

    def rescue_of(self, number: int) -> Rescue | None:
        return rescue_of(self.walk, number, self.judge)

    def _choice(self, number: int, place: int) -> RealChoice:
        deal = self.walk.deals[number]
        view, played = deal.view_before(place), deal.steps[place].move
        return RealChoice(decision=deal.decision_at(place), deal=number, view=view, played=played)
