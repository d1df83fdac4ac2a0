"""What JavaScript calls. Each call does one move's work, or describes one deal."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from coinche.bots import BOT_IDS, bot_named, level_of, promises_at, weights_of
from coinche.bots.expert.kernel import kernel_over_text
from coinche.coach import COACH_BOT, Coach, usual_choice
from coinche.game import advance

from .retracing import assessment_json, deal_json, outcome_json
from .walk import Walk

if TYPE_CHECKING:
    from collections.abc import Callable

    from coinche.bots import Bot

_open: list[Walk] = []


def weights_for(bots: str) -> str:
    """The name of the file that the bots need, or nothing."""
    return weights_of(bots) or ""


def coach_weights() -> str:
    return weights_for(COACH_BOT)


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
    deal, place = _open[0].choices[number]
    record = _open[0].deals[deal]
    step = record.steps[place]
    assessment = _coach(run_network).assess(record.view_before(place), step.move)
    judgement = assessment_json(step.move, assessment)
    judgement.update(decision=step.decision, deal=deal, step=place)
    return json.dumps(judgement)


def assess(move: str, run_network: Callable[[int, str], str]) -> str:
    # Only to be refused, if the move is illegal.
    advance(_open[0].game, move)
    return json.dumps(assessment_json(move, _coach(run_network).assess(_open[0].view(), move)))


def hint(run_network: Callable[[int, str], str] | None) -> str:
    """`classique` advises alone when there is no network to check it with."""
    view, bots = _open[0].view_to_move(), _open[0].bots
    choice = usual_choice(view, bots) if run_network is None else _coach(run_network).hint(view)
    return json.dumps({"move": choice.move, "reason": choice.principle})


def _bot(name: str, run_network: Callable[[int, str], str]) -> Bot:
    return bot_named(name, lambda _: kernel_over_text(run_network))


def _coach(run_network: Callable[[int, str], str]) -> Coach:
    return Coach(kernel_over_text(run_network), _open[0].bots)
