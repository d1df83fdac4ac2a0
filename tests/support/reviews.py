"""What a review should show, worked out under CPython, and short games to show it on."""

import random
import re
from dataclasses import dataclass
from functools import cache

from coinche.bots import bot_named, weights_of
from coinche.coach import COACH_BOT, Assessment, Coach
from coinche.deal import Deal, make_move
from coinche.dealing import dealer_of
from coinche.game import advance, is_finished, new_game
from coinche.replay import PLAYER
from coinche.view import View, view_of
from coinche_api.bots import load_bot, load_kernel
from tests.support.games import seed_number
from tests.support.screens import FRONTEND

COACH = Coach(load_kernel(weights_of(COACH_BOT)))


@dataclass
class Step:
    number: int
    view: View
    move: str
    after: Deal
    principle: str | None = None
    decision: int | None = None
    judged: Assessment | None = None

    @property
    def verdict(self):
        return self.judged and self.judged.verdict


def played_by(choose, seed):
    """The record and the steps of a game against `classique-1`."""
    game, bot, decisions, steps = new_game(seed), bot_named("classique-1"), [], []
    while not is_finished(game):
        view = view_of(game.deal, game.deal.turn, game.totals)
        if view.seat == PLAYER:
            move = choose(view)
            judged = COACH.assess(view, move) if len(view.legal) > 1 else None
            about = {"decision": len(decisions), "judged": judged}
            decisions.append(move)
        else:
            choice = bot(view)
            move, about = choice.move, {"principle": choice.principle}
        steps.append(Step(len(game.past), view, move, make_move(game.deal, move), **about))
        game = advance(game, move)
    return {"format": 1, "seed": seed, "bots": "classique-1", "decisions": decisions}, steps


@cache
def reckless_game():
    """A deal passed out, then calls and cards at random, which loses in a few more."""
    chance = random.Random(192)

    def choose(view):
        is_first_deal = view.dealer == dealer_of(0) and view.totals == (0, 0)
        return "pass" if is_first_deal else chance.choice(view.legal)

    return played_by(choose, seed_number(192))


@cache
def flawless_game():
    """The expert's own, on a seed that makes it short."""
    expert = load_bot(COACH_BOT)
    return played_by(lambda view: expert(view).move, seed_number(10))


def costliest(steps):
    return sorted((s for s in steps if s.verdict), key=lambda s: -s.verdict.cost)[:3]


def sentence(code, voice="bot", feminine=False):
    """What the page's source gives for a principle or a habit."""
    source = (FRONTEND / "src/game/review/reasons.ts").read_text(encoding="utf-8")
    text = re.search(rf'\b{code}:\s*(?:{{[^}}]*?{voice}:\s*)?"(.*?)"', source)[1]
    if feminine:
        for he, she in [("Il", "Elle"), ("il", "elle")]:
            text = re.sub(rf"\b{he} (?!lui faut|ne lui reste)", f"{she} ", text)
    return text


def spoken(move):
    """A move as the page's sentences name it."""
    suits = {"S": "pique", "H": "cœur", "D": "carreau", "C": "trèfle"}
    ranks = {"T": "10", "J": "valet", "Q": "dame", "K": "roi", "A": "as"}
    if len(move) == 2:
        return f"{ranks.get(move[0], move[0])} de {suits[move[1]]}"
    return f"{move[:-1]} à {suits[move[-1]]}" if move[-1] in suits else move.removesuffix("e")
