"""Positions from `classique`'s games that may make a problem, before any proof."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from coinche.bidding import BIDS, COINCHE, PASS
from coinche.bots.second.inference import SecondReading
from coinche.cards import suit_of
from coinche.deal import Move
from coinche.game import advance, new_game
from coinche.replay import until_player
from coinche.review.judging import Judge
from coinche.review.themes import CALL_THEMES, theme_of
from coinche.steps import PLAYER
from coinche.view import View, view_of

BOTS = "classique-2"

_DEALS = 4
"""One for each dealer. A later deal would only make the record longer."""
_HIGHEST_TOTAL = 650
"""Nearer 1000, the best move may be about the game rather than the deal."""
_LEAST_CARD_LOSS = 8
_CALL_LOSSES = range(8, 200)
"""A call that loses more would tempt nobody."""
_LEAST_BID_LOSS = 30
"""A bid that is nearly as good as the answer is left out of the choice."""
_TEMPTING = 60
"""A pass is a problem only if its first rival loses less than this."""
_WRONG_CALLS = 3


@dataclass(frozen=True, kw_only=True)
class Candidate:
    seed: str
    decisions: list[Move]
    view: View
    best: Move
    rivals: list[Move]
    """Every other card, or the most tempting of the other calls."""


def candidates_in(theme: str, number: int, judge: Judge) -> Iterator[Candidate]:
    """The seeds are public, and a day's is drawn at random, so no problem tells a day's deal."""
    seed = hashlib.sha256(f"problem:{theme}:{number}".encode()).hexdigest()[:32]
    bot = judge.conventions.classique
    game = until_player(new_game(seed), bot)
    decisions: list[Move] = []
    while len(game.past) < _DEALS and max(game.totals) <= _HIGHEST_TOTAL:
        view = view_of(game.deal, PLAYER, game.totals)
        if len(view.legal) > 1 and (view.auction.turn is not None) == (theme in CALL_THEMES):
            best, rivals = (_calls if theme in CALL_THEMES else _cards)(theme, view, judge)
            if rivals:
                yield Candidate(
                    seed=seed, decisions=[*decisions], view=view, best=best, rivals=rivals
                )
        decisions.append(bot(view).move)
        game = until_player(advance(game, decisions[-1]), bot)


def _cards(theme: str, view: View, judge: Judge) -> tuple[Move, list[Move]]:
    r, appraisal = SecondReading(view), judge.appraise(view)
    best = appraisal.best
    rivals = [card for card in view.legal if card != best]
    is_clear = all(appraisal.losses[card] >= _LEAST_CARD_LOSS for card in rivals)
    is_on_theme = theme in {theme_of(view, card, best) for card in rivals}
    if theme == "trumps":
        has_both = len({suit_of(card) == r.trump for card in view.legal}) == 2
        is_on_theme = is_on_theme and has_both and not r.led and bool(r.enemy_trumps)
    # Between two cards, a guess is right half of the time.
    has_choice = len(rivals) > 1 or theme == "ending"
    return best, rivals if is_clear and is_on_theme and has_choice and r.contract.stake == 1 else []


def _calls(theme: str, view: View, judge: Judge) -> tuple[Move, list[Move]]:
    """The answer is both the expert's and `classique`'s, so the lesson's conventions lead to it."""
    best, standing = judge.usual(view), view.auction.contract
    if standing and standing.stake > 1:
        return best, []
    appraisal = judge.appraise(view)
    wrong = [call for call in view.legal if appraisal.losses[call] in _CALL_LOSSES]
    wrong.sort(key=lambda call: (appraisal.losses[call], call))
    # The table's pad always offers a pass, so it must be judged.
    musts = [call for call in (PASS, COINCHE * (theme == "coinche")) if call and call != best]
    if appraisal.best != best or any(call not in wrong for call in musts):
        return best, []
    bids = [call for call in wrong if call in BIDS and appraisal.losses[call] >= _LEAST_BID_LOSS]
    rivals = musts + _of_distinct_suits(bids, best)[: _WRONG_CALLS - len(musts)]
    is_dull = best == PASS and all(appraisal.losses[call] > _TEMPTING for call in rivals[:1])
    if len(rivals) < 2 or is_dull or theme_of(view, rivals[0], best) != theme:
        return best, []
    return best, rivals


def _of_distinct_suits(bids: list[Move], best: Move) -> list[Move]:
    """The most tempting bid of each suit, that of the answer's suit first."""
    firsts = {bid[-1]: bid for bid in reversed(bids)}
    return sorted(firsts.values(), key=lambda bid: (bid[-1] != best[-1], bids.index(bid)))
