"""`coinche review`."""

import json
from typing import Annotated

import typer

from coinche.bots import weights_of
from coinche.review.judging import JUDGE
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
    if as_json:
        print(json.dumps(review_to_json(found)))
    else:
        print_review(found)


def review_to_json(review: Review) -> dict[str, object]:
    report = review.report
    marks = [
        {
            "decision": mark.decision,
            "deal": mark.deal,
            "played": mark.judgement.played,
            "better": mark.judgement.better,
            "cost": mark.judgement.cost,
            "theme": mark.judgement.theme,
            "reason": review.reason_for(mark),
        }
        for mark in review.marks
    ]
    return {
        "accuracy": _out_of_100(report.accuracy),
        "bidding": _out_of_100(report.bidding),
        "card_play": _out_of_100(report.card_play),
        "skill": report.skill,
        "luck": report.luck,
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
