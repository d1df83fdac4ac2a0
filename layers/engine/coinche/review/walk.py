"""A game played again one move at a time, keeping every position."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from ..bots import newest_bot_id, weights_of
from ..deal import make_move, score_of
from ..errors import CoincheError
from ..game import advance, deals_of, new_game
from ..record import checked_seed
from ..replay import PLAYER
from ..view import view_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..bots import Bot
    from ..deal import Deal, Move
    from ..seats import Pair
    from ..view import View

StandIn: TypeAlias = "Callable[[View], Move]"


@dataclass(frozen=True, kw_only=True, slots=True)
class Step:
    before: Deal
    move: Move
    principle: str | None
    decision: int | None
    """The move's place among the player's. None for a bot."""


def is_choice(step: Step) -> bool:
    return step.decision is not None and len(step.before.legal) > 1


class WalkedDeal:
    def __init__(self, deal: Deal, totals: Pair) -> None:
        self.steps: list[Step] = []
        self.latest = deal
        self.totals_before = self.totals_after = totals

    def view_before(self, place: int) -> View:
        return view_of(self.steps[place].before, PLAYER, self.totals_before)

    def choices(self) -> list[int]:
        return [place for place, step in enumerate(self.steps) if is_choice(step)]

    def margin(self) -> int:
        before, after = self.totals_before, self.totals_after
        return after[0] - before[0] - (after[1] - before[1])


class Walk:
    def __init__(self, seed: str, bots: str, bot: Bot) -> None:
        self.bots = newest_bot_id(bots)
        self.game = new_game(checked_seed(seed))
        self.deals = [WalkedDeal(self.game.deal, self.game.totals)]
        self.choices: list[tuple[int, int]] = []
        """The deal and the step of each of the player's real choices."""
        self._bot = bot
        # A network's moves have no reason that could be told.
        self._gives_reasons = weights_of(bots) is None
        self._decisions = 0

    def view(self) -> View:
        return view_of(self.game.deal, PLAYER, self.game.totals)

    def place_of(self, decision: int) -> tuple[int, int]:
        """The deal and the step of one of the player's real choices."""
        for number, place in self.choices:
            if self.deals[number].steps[place].decision == decision:
                return number, place
        raise CoincheError("no_choice", f"decisions[{decision}] is not a choice")

    def view_at(self, decision: int) -> View:
        """For a choice that was made, or for the one that is due."""
        if decision == self._decisions:
            return self.view_to_move()
        number, place = self.place_of(decision)
        return self.deals[number].view_before(place)

    def view_to_move(self) -> View:
        if self.game.deal.turn is None:
            raise CoincheError("game_over", "the game is over")
        return self.view()

    def decide(self, move: Move) -> None:
        self._take(Step(before=self.game.deal, move=move, principle=None, decision=self._decisions))
        self._decisions += 1

    def move_bot(self) -> bool:
        """Makes one bot's move. False once the player has the turn or the game is over."""
        deal = self.game.deal
        if deal.turn is None or deal.turn == PLAYER:
            return False
        self._take(self._bots_step(deal, view_of(deal, deal.turn, self.game.totals)))
        return True

    def branch(self, number: int, place: int, move: Move, stand_in: StandIn) -> WalkedDeal:
        """A deal as it goes if the player makes another move there, and `stand_in` finishes."""
        real = self.deals[number]
        deal, totals = real.steps[place].before, real.totals_before
        line = WalkedDeal(deal, totals)
        line.steps = real.steps[:place]
        while deal.turn is not None:
            view = view_of(deal, deal.turn, totals)
            if deal.turn == PLAYER:
                chosen = move if len(line.steps) == place else stand_in(view)
                line.steps.append(Step(before=deal, move=chosen, principle=None, decision=None))
            else:
                line.steps.append(self._bots_step(deal, view))
            deal = make_move(deal, line.steps[-1].move)
        ours, theirs = score_of(deal) or (0, 0)
        line.latest, line.totals_after = deal, (totals[0] + ours, totals[1] + theirs)
        return line

    def _bots_step(self, deal: Deal, view: View) -> Step:
        choice = self._bot(view)
        principle = choice.principle if self._gives_reasons else None
        return Step(before=deal, move=choice.move, principle=principle, decision=None)

    def _take(self, step: Step) -> None:
        game = self.game = advance(self.game, step.move)
        number, current = len(self.deals) - 1, self.deals[-1]
        if is_choice(step):
            self.choices.append((number, len(current.steps)))
        current.steps.append(step)
        current.latest, current.totals_after = deals_of(game)[number], game.totals
        if len(game.past) > number:
            self.deals.append(WalkedDeal(game.deal, game.totals))
