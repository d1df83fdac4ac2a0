"""Reviews a game, and checks each of its marks apart from the coach."""

from dataclasses import dataclass, replace
from typing import Any

from coinche.replay import replay
from coinche.review.report import accuracy_of
from coinche_api.bots import load_bot

from .claims import false_claims
from .players import TABLE, record_of, review_of, seed_of
from .upholding import gain_with_the_bots


@dataclass(frozen=True, kw_only=True)
class Checked:
    decision: int
    played: str
    better: str
    reason: dict[str, Any]
    gain_with_the_bots: float
    false_claims: list[str]


def check_game(seeds: str, player: str, number: int) -> tuple[int, list[Checked]]:
    """The game's accuracy, and its marks."""
    record = record_of(seed_of(seeds, number), player)
    review, checked = review_of(record), []
    for choice, mark in review.marks():
        game = replay(replace(record, decisions=record.decisions[: choice.decision]), load_bot)
        reason = mark.reason or {}
        checked.append(
            Checked(
                decision=choice.decision,
                played=mark.played,
                better=mark.better,
                reason=reason,
                gain_with_the_bots=gain_with_the_bots(
                    game, mark.played, mark.better, load_bot(TABLE)
                ),
                false_claims=false_claims(game.deal, mark.played, mark.better, reason),
            )
        )
    return accuracy_of(review.judgements()) or 0, checked
