"""One game under review. `src/engine/analysis/tasks.ts` is its other side."""

from collections.abc import Callable

from coinche.bots import BOT_IDS, bot_named, row_of, weights_of
from coinche.bots.network.kernel import Kernel
from coinche.deal import Move
from coinche.frames.snapshot import Json
from coinche.game import advance, checked_seed, is_finished, new_game
from coinche.review.calls import Conventions
from coinche.review.hindsight import rescue_of
from coinche.review.hints import hint_by_principle, hint_of
from coinche.review.inquiry import Inquiry
from coinche.review.judging import JUDGE, Judge, Judgement
from coinche.review.report import report_of
from coinche.review.walk import Walk

from .opinions import assessment_json, report_json, rescue_json
from .retracing import deal_json, outcome_json


def stand_in_for(level: str, bots: str) -> str:
    """The level's newest id that bids as these bots do, or else the level itself."""
    wanted = (level, row_of(bots).conventions)
    alike = [each for each in BOT_IDS if (row_of(each).level, row_of(each).conventions) == wanted]
    return alike[-1] if alike else level


class Study:
    def __init__(self, seed: str, bots: str, load_kernel: Callable[[str], Kernel]) -> None:
        """The host must hold `JUDGE`'s weights before it asks for anything that is judged."""
        self._load_kernel = load_kernel
        self._walk = Walk(new_game(checked_seed(seed)), bots, bot_named(bots, load_kernel))

    def decide(self, decisions: list[Move]) -> None:
        self._walk.decide(decisions)

    def finish_with(self, bots: str) -> list[Move]:
        """Seats that bot in the player's place, and gives its moves."""
        bot = bot_named(bots, self._load_kernel)
        moves: list[Move] = []
        while not is_finished(self._walk.game):
            moves.append(bot(self._walk.view_to_move()).move)
            self._walk.decide(moves[-1:])
        return moves

    def outcome(self) -> Json:
        return outcome_json(self._walk)

    def retraced(self) -> Json:
        walk = self._walk
        return self.outcome() | {"deals": [deal_json(deal, walk.bots) for deal in walk.deals]}

    def judged(self) -> Json:
        walk, judge = self._walk, self._judge()
        judgements: list[Judgement] = []
        listed: list[Json] = []
        for number, place in walk.choices():
            deal = walk.deals[number]
            judgements.append(judge.assess(deal.view_before(place), deal.steps[place].move))
            where: Json = {"decision": deal.decision_at(place), "deal": number, "step": place}
            listed.append(assessment_json(judgements[-1]) | where)
        ours, theirs = walk.game.totals
        report = report_json(report_of(judgements, ours - theirs))
        return {"judgements": listed, "report": report, "sheet": self.outcome()["sheet"]}

    def assess(self, move: Move) -> Json:
        # Only to be refused, if the move is illegal.
        advance(self._walk.game, move)
        return assessment_json(self._judge().assess(self._walk.view_to_move(), move))

    def hint(self, has_weights: bool) -> Json:
        """`classique` advises alone when there is no network to check it with."""
        view = self._walk.view_to_move()
        if has_weights:
            found = hint_of(view, self._judge())
        else:
            found = hint_by_principle(view, Conventions(self._walk.bots))
        return {"move": found.move, "principle": found.principle, "rival": found.rival}

    def reason(self, decision: int, played: Move, better: Move) -> Json:
        walk = self._walk
        return Inquiry(walk.view_at(decision), Conventions(walk.bots), (played, better)).reason()

    def rescue(self, deal: int) -> Json | None:
        return rescue_json(rescue_of(self._walk, deal, self._judge()), self._walk.bots)

    def other_line(self, decision: int, move: Move) -> Json:
        number, place = self._walk.place_of(decision)
        judge = self._judge()
        return deal_json(self._walk.branch(number, place, move, judge.best), self._walk.bots)

    def _judge(self) -> Judge:
        return Judge(self._load_kernel(weights_of(JUDGE) or ""), self._walk.bots)
