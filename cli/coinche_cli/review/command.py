"""`coinche review`."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from coinche.bots import weights_of
from coinche.review.judging import COACH, JUDGE
from coinche.review.report import report_of
from coinche.review.stand_ins import luck_of
from coinche.review.whole import Review
from coinche_api.bots import load_bot, load_kernel

from ..replay import content_of, read_record
from .text import print_review


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Print the coach's review of a finished game: accuracy, mistakes and their reasons."""
    found = Review(read_record(content_of(file)), load_bot, load_kernel(weights_of(JUDGE) or ""))
    console = Console(stderr=True)
    is_hidden = not console.is_terminal
    for choice in track(
        found.choices, "Judging", console=console, transient=True, disable=is_hidden
    ):
        found.judgement_of(choice)
    if as_json:
        print(json.dumps(review_to_json(found)))
    else:
        print_review(found)


def review_to_json(review: Review) -> dict[str, object]:
    report, stand_ins = report_of(review.judgements()), review.stand_ins()
    luck = luck_of(list(stand_ins.values()))
    marks = [
        {
            "decision": choice.decision,
            "deal": choice.deal,
            "played": mark.played,
            "better": mark.better,
            "cost": mark.cost,
            "theme": mark.theme,
            "reason": mark.reason,
        }
        for choice, mark in review.marks()
    ]
    return {
        "judge": COACH,
        "accuracy": _out_of_100(report.accuracy),
        "bidding": _out_of_100(report.bidding),
        "card_play": _out_of_100(report.card_play),
        "stand_ins": stand_ins,
        "skill": review.margin - luck,
        "luck": luck,
        "marks": marks,
        "hindsight": [_hindsight_json(review, number) for number in review.lost_deals()],
    }


def _hindsight_json(review: Review, number: int) -> dict[str, object]:
    rescue = review.rescue_of(number)
    if rescue is None:
        return {"deal": number, "rescue": None}
    found = {
        "decision": review.walk.deals[number].decision_at(rescue.place),
        "move": rescue.move,
        "foresight": rescue.foresight,
        "line": [step.move for step in rescue.line.steps[rescue.place :]],
        "margin": rescue.line.margin(),
    }
    return {"deal": number, "rescue": found}


def _out_of_100(tenths: int | None) -> float | None:
    return None if tenths is None else tenths / 10
