"""Writes the bank of problems again. The same engine always gives the same bank."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from coinche.bidding import BIDS, PASS
from coinche.bots import weights_of
from coinche.cards import suit_of
from coinche.review.inquiry import ODDS, Inquiry
from coinche.review.judging import JUDGE, Judge
from coinche.review.themes import THEMES, theme_of
from coinche_api.bots import load_kernel

from .candidates import BOTS, Candidate, candidates_in
from .proof import prove

BANK = Path(__file__).parents[2] / "frontend/src/features/lessons/bank.json"

_NORTH = 2
_REASONS_LAYOUTS = 200
_GRADES = 3
_SHARES = {"pass": 0.34, "own suit": 0.1, "side suit": 0.25, "three tricks": 0.5, "other": 1.0}
"""The most that each sort of answer may take of a theme, since the dull ones prove fastest."""


def problem_from(candidate: Candidate, theme: str, judge: Judge) -> dict[str, Any] | None:
    view, best = candidate.view, candidate.best
    proof = prove(view, judge.conventions, best, candidate.rivals)
    if proof is None:
        return None
    usual = judge.conventions.classique(view)
    on_theme = [move for move in proof.losses if theme_of(view, move, best) == theme]
    trap = min(on_theme, key=lambda move: (move != usual.move, proof.losses[move], move))
    reason = Inquiry(view, judge.conventions, (trap, best), layouts=_REASONS_LAYOUTS).reason()
    if reason["kind"] == ODDS:
        return None
    return {
        "theme": theme,
        "seed": candidate.seed,
        "bots": BOTS,
        "decisions": candidate.decisions,
        "best": best,
        "principle": usual.principle if usual.move == best else None,
        "losses": proof.losses,
        "proof": {"isCount": proof.is_count, "layouts": proof.layouts},
        "trap": trap,
        "reason": reason,
    }


def problems_on(theme: str, size: int) -> list[dict[str, Any]]:
    """At most one from each game, the easiest first."""
    judge = Judge(load_kernel(weights_of(JUDGE) or ""), BOTS)
    problems: list[dict[str, Any]] = []
    sorts: Counter[str] = Counter()
    for number in count():
        for candidate in candidates_in(theme, number, judge):
            sort = _sort_of(candidate, theme)
            if sorts[sort] < _SHARES[sort] * size and (
                found := problem_from(candidate, theme, judge)
            ):
                problems.append(found)
                sorts[sort] += 1
                break
        if len(problems) == size:
            break
    print(f"{theme}: {size} problems from {number + 1} games", flush=True)
    return graded(problems)


def graded(problems: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """In equal grades: the wider the lead the easier, and last those that `classique` misses."""
    order = sorted(problems, key=lambda p: (p["principle"] is None, -min(p["losses"].values())))
    return [p | {"grade": 1 + _GRADES * place // len(order)} for place, p in enumerate(order)]


def _sort_of(candidate: Candidate, theme: str) -> str:
    view, contract = candidate.view, candidate.view.auction.contract
    if theme == "trumps" and contract and suit_of(candidate.best) != contract.trump:
        return "side suit"
    partners = {call[-1] for seat, call in view.auction.calls if seat == _NORTH and call in BIDS}
    if theme == "supporting" and candidate.best in BIDS and candidate.best[-1] not in partners:
        return "own suit"
    if theme == "ending" and len(view.hand) > 2:
        return "three tricks"
    return "pass" if candidate.best == PASS else "other"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=26, help="problems of each theme")
    parser.add_argument("--jobs", type=int, help="one for each core by default")
    parser.add_argument("--out", type=Path, default=BANK)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        themes = list(pool.map(partial(problems_on, size=options.size), THEMES))
    lines = [json.dumps(problem, separators=(",", ":")) for theme in themes for problem in theme]
    options.out.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
