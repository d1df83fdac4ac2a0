"""The coach's findings as JSON values. `src/engine/analysis/types.ts` describes the same shapes."""

from coinche.frames.snapshot import Json
from coinche.review.hindsight import Rescue
from coinche.review.judging import COACH, Judgement
from coinche.review.report import Report

from .retracing import deal_json


def assessment_json(judgement: Judgement) -> Json:
    return {
        "played": judgement.played,
        "better": judgement.better,
        "cost": judgement.cost,
        "reason": judgement.reason,
    }


def report_json(report: Report) -> Json:
    return {
        "accuracy": report.accuracy,
        "bidding": report.bidding,
        "cardPlay": report.card_play,
        "judge": COACH,
        "costs": report.costs,
    }


def rescue_json(rescue: Rescue | None, bots: str) -> Json | None:
    if rescue is None:
        return None
    return {
        "step": rescue.place,
        "move": rescue.move,
        "foresight": rescue.foresight,
        "line": deal_json(rescue.line, bots),
    }
