"""What JavaScript calls. Each call makes one move, plays one line out or describes one deal."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from coinche.bots import BOT_IDS, bot_named, level_of, promises_at, weights_of
from coinche.bots.expert.kernel import kernel_over_text
from coinche.game import advance
from coinche.review.conventions import Conventions
from coinche.review.hindsight import Hindsight
from coinche.review.hints import hint_by_principle, hint_of
from coinche.review.inquiry import Inquiry
from coinche.review.judging import JUDGE, Judge
from coinche.review.report import report_of
from coinche.review.walk import Walk

from .opinions import assessment_json, report_json, rescue_json
from .retracing import deal_json, outcome_json

if TYPE_CHECKING:
    from collections.abc import Callable

    from coinche.bots import Bot
    from coinche.review.judging import Judgement

_open: list[Walk] = []
_judgements: list[Judgement] = []
_inquiry: list[Inquiry] = []
_hindsight: list[Hindsight] = []


def weights_for(bots: str) -> str:
    """The name of the file that the bots need, or nothing."""
    return weights_of(bots) or ""


def coach_weights() -> str:
    return weights_for(JUDGE)


def start(seed: str, bots: str, run_network: Callable[[int, str], str]) -> None:
    _open[:] = [Walk(seed, bots, _bot(bots, run_network))]


def decide(move: str) -> None:
    _open[0].decide(move)


def move_bot() -> bool:
    return _open[0].move_bot()


def stand_in_for(level: str) -> str:
    """The level's id that bids as this game's bots do, or else the level itself."""
    promises = promises_at(_open[0].bots)
    alike = [bots for bots in BOT_IDS if level_of(bots) == level and promises_at(bots) is promises]
    return alike[-1] if alike else level


def stand_in(bots: str, run_network: Callable[[int, str], str]) -> str:
    """The move of a bot in the player's seat, or nothing once the game is over."""
    view = _open[0].view()
    return _bot(bots, run_network)(view).move if view.legal else ""


def outcome() -> str:
    return json.dumps(outcome_json(_open[0]))


def count_deals() -> int:
    return len(_open[0].deals)


def retrace_deal(number: int) -> str:
    return json.dumps(deal_json(_open[0].deals[number]))


def count_choices() -> int:
    return len(_open[0].choices)


def judge_choice(number: int, run_network: Callable[[int, str], str]) -> str:
    """To be called for each choice in turn."""
    deal, place = _open[0].choices[number]
    record = _open[0].deals[deal]
    step = record.steps[place]
    _judgements[number:] = [_judge(run_network).assess(record.view_before(place), step.move)]
    judgement = assessment_json(_judgements[number])
    judgement.update(decision=step.decision, deal=deal, step=place)
    return json.dumps(judgement)


def report() -> str:
    ours, theirs = _open[0].game.totals
    return json.dumps(report_json(report_of(_judgements[: count_choices()], ours - theirs)))


def assess(move: str, run_network: Callable[[int, str], str]) -> str:
    # Only to be refused, if the move is illegal.
    advance(_open[0].game, move)
    return json.dumps(assessment_json(_judge(run_network).assess(_open[0].view(), move)))


def hint(run_network: Callable[[int, str], str] | None) -> str:
    """`classique` advises alone when there is no network to check it with."""
    view = _open[0].view_to_move()
    if run_network is None:
        found = hint_by_principle(view, Conventions(_open[0].bots))
    else:
        found = hint_of(view, _judge(run_network))
    return json.dumps({"move": found.move, "principle": found.principle, "rival": found.rival})


def begin_inquiry(decision: int, played: str, better: str) -> int:
    """Answers how many steps it will take."""
    walk = _open[0]
    _inquiry[:] = [Inquiry(walk.view_at(decision), Conventions(walk.bots), (played, better))]
    return _inquiry[0].size


def step_inquiry() -> bool:
    return _inquiry[0].step()


def reason() -> str:
    return json.dumps(_inquiry.pop().reason())


def begin_hindsight(deal: int, run_network: Callable[[int, str], str]) -> int:
    """Answers how many steps it may take."""
    _hindsight[:] = [Hindsight(_open[0], deal, _judge(run_network))]
    return _hindsight[0].size


def step_hindsight() -> bool:
    return _hindsight[0].step()


def rescue() -> str:
    return json.dumps(rescue_json(_hindsight.pop().rescue))


def other_line(decision: int, move: str, run_network: Callable[[int, str], str]) -> str:
    deal, place = _open[0].place_of(decision)
    return json.dumps(deal_json(_open[0].branch(deal, place, move, _judge(run_network).best)))


def _bot(name: str, run_network: Callable[[int, str], str]) -> Bot:
    return bot_named(name, lambda _: kernel_over_text(run_network))


def _judge(run_network: Callable[[int, str], str]) -> Judge:
    return Judge(kernel_over_text(run_network), _open[0].bots)
