"""One game at the table. `src/engine/table.ts` is its other side."""

from collections.abc import Callable

from coinche.bots import bot_named, newest_bot_id, system_of
from coinche.bots.network.kernel import Kernel
from coinche.deal import Move
from coinche.frames import Frames
from coinche.frames.snapshot import Json, sheet_line_json
from coinche.game import checked_seed, final_score, new_game
from coinche.seats import Pair
from coinche.steps import PLAYER, Step, deal_after, is_choice, steps_of


class Session:
    def __init__(self, seed: str, bots: str, load_kernel: Callable[[str], Kernel]) -> None:
        self._bots, self._bot = newest_bot_id(bots), bot_named(bots, load_kernel)
        self._frames = Frames(PLAYER, system_of(bots))
        self._first = self._game = new_game(checked_seed(seed))
        self._sheet: list[Json] = []
        self._latest: list[Step] = []
        """From the player's last decision on."""
        self._made = 0
        self._last_choice: Pair | None = None
        """The decision and the deal at which the player last had more than one legal move."""

    def decide(self, decisions: list[Move]) -> None:
        """Goes on to the player's next turn. A refusal changes nothing."""
        for step in steps_of(self._game, self._bot, decisions, self._made):
            if is_choice(step):
                self._last_choice = (self._made, len(step.before.past))
            if step.principle is None:
                self._made += 1
                self._latest = []
            self._latest.append(step)
            self._game = step.after
            if deal_after(step).turn is None:
                self._sheet.append(sheet_line_json(deal_after(step), step.after.totals))

    def report(self) -> Json:
        frames = [] if self._made else self._frames.of_dealing(self._first)
        return {
            "bots": self._bots,
            "frames": frames
            + [each for step in self._latest for each in self._frames.of_step(step)],
            "sheet": list(self._sheet),
            "score": final_score(self._game),
            "lastChoice": self._last_choice,
        }
