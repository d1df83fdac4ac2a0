"""A position is a problem if the lesson leads to the coach's move, and the coach marks the rest."""

from typing import Any

from coinche.bidding import BIDS, COINCHE, PASS
from coinche.deal import Move
from coinche.record import Record
from coinche.review.appraisal import Appraisal
from coinche.review.judging import Hearing, Judge
from coinche.review.proof import least_cost
from coinche.view import View

from .lessons import answer_of

_CALL_LOSSES = range(30, 200)
"""A bid that loses less is nearly right, and one that loses more would tempt nobody."""
_TEMPTING = 80
"""A pass is a problem only if some rival loses less than this."""
_WRONG_CALLS = 3


def problem_at(theme: str, record: Record, view: View, judge: Judge) -> dict[str, Any] | None:
    answer, standing = answer_of(theme, view), view.auction.contract
    if answer is None or (standing and standing.stake > 1):
        return None
    point, best = answer
    appraisal = judge.appraiser.appraise(view)
    rivals = (_cards if view.auction.turn is None else _calls)(theme, view, best, appraisal)
    if appraisal.best != best or not rivals:
        return None
    hearing, losses = Hearing(judge, view), {}
    for move in sorted(rivals, key=lambda move: appraisal.losses[move]):
        judgement = hearing.assess(move)
        if not judgement.is_marked or judgement.better != best:
            return None
        losses[move] = judgement.cost
    return {
        "theme": theme,
        "seed": record.seed,
        "bots": record.bots,
        "decisions": list(record.decisions),
        "point": point,
        "best": best,
        "trap": COINCHE if COINCHE in losses else next(iter(losses)),
        "losses": losses,
    }


def _cards(theme: str, view: View, best: Move, appraisal: Appraisal) -> list[Move]:
    """Every other card, unless the network thinks one nearly as good."""
    rivals = [card for card in view.legal if card != best]
    is_clear = all(appraisal.losses[card] >= least_cost(view) for card in rivals)
    # Between two cards, a guess is right half of the time.
    return rivals if is_clear and (len(rivals) > 1 or theme == "ending") else []


def _calls(theme: str, view: View, best: Move, appraisal: Appraisal) -> list[Move]:
    """The table's pad always offers a pass, so it must be judged."""
    losses = appraisal.losses
    musts = [call for call in (PASS, COINCHE * (theme == "coinche")) if call and call != best]
    bids = sorted(
        (call for call in view.legal if call in BIDS and losses[call] in _CALL_LOSSES),
        key=lambda call: (losses[call], call),
    )
    rivals = musts + _of_distinct_suits(bids, best)[: _WRONG_CALLS - len(musts)]
    has_choice = len(rivals) > 1 or theme == "coinche"
    if not has_choice or any(losses[call] < least_cost(view) for call in musts):
        return []
    return [] if best == PASS and losses[rivals[0]] > _TEMPTING else rivals


def _of_distinct_suits(bids: list[Move], best: Move) -> list[Move]:
    """The most tempting bid of each suit, that of the answer's suit first."""
    firsts = {bid[-1]: bid for bid in reversed(bids)}
    return sorted(firsts.values(), key=lambda bid: (bid[-1] != best[-1], bids.index(bid)))
