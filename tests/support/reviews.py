"""What a review should show, worked out under CPython, and short games to show it on."""

import random
import re
from dataclasses import dataclass
from functools import cache

from coinche.bots import bot_named
from coinche.deal import Deal, make_move
from coinche.dealing import dealer_of
from coinche.game import advance, is_finished, new_game
from coinche.review.judging import Hearing, Judge, Judgement
from coinche.steps import PLAYER
from coinche.view import View, view_of
from harness.players import judges_kernel
from tests.support.games import seed_number
from tests.support.screens import FRONTEND

COACH = Judge(judges_kernel(), "classique-1")


@dataclass
class Step:
    number: int
    view: View
    move: str
    after: Deal
    principle: str | None = None
    decision: int | None = None
    judged: Judgement | None = None

    @property
    def verdict(self):
        return self.judged if self.judged and self.judged.is_marked else None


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
def reckless_game(number=192):
    """A deal passed out, then calls and cards at random, which loses in a few more."""
    chance = random.Random(number)

    def choose(view):
        is_first_deal = view.dealer == dealer_of(0) and view.totals == (0, 0)
        return "pass" if is_first_deal else chance.choice(view.legal)

    return played_by(choose, seed_number(number))


def game_with_lesser_marks():
    """Its marked cards cost less than three of its calls, and some have two good answers."""
    return reckless_game(120)


@cache
def flawless_game():
    """The coach's own, on a seed that makes it short."""
    return played_by(lambda view: Hearing(COACH, view).best, seed_number(10))


def costliest(steps):
    return sorted((s for s in steps if s.verdict), key=lambda s: -s.verdict.cost)[:3]


def sentence(code, voice="bot", feminine=False):
    """What the page's source gives for a principle."""
    source = (FRONTEND / "src/coach/principles.ts").read_text(encoding="utf-8")
    text = re.search(rf'\b{code}:\s*(?:{{[^}}]*?{voice}:\s*)?"(.*?)"', source)[1]
    if feminine:
        for he, she in [("Il", "Elle"), ("il", "elle")]:
            text = re.sub(rf"\b{he} (?!lui faut|ne lui reste)", f"{she} ", text)
    return text


def odds(times, among):
    """The last words of the page's phrase for these odds."""
    tenths = (20 * times + among) // (2 * among)
    words = {
        0: "presque jamais",
        1: "une fois sur 10",
        5: "une fois sur deux",
        10: "presque toujours",
    }
    return words.get(tenths, f"{tenths} fois sur 10")


def assert_tells_the_reason(text, step):
    reason, text = step.judged.reason, " ".join(text.split())
    for fact in (reason.get("insight") or {"known": []})["known"]:
        assert (
            fact["kind"] in ("void", "top_card") or not fact["card"] or spoken(fact["card"]) in text
        )
    for holding in filter(None, reason.get("calls", ())):
        assert f"À {spoken('7' + holding['trump'])[5:]}, " in text
    if reason["kind"] == "count":
        assert f"à {reason['points'][1]} points" in text
    elif reason["figure"] and "Leur contrat" not in text:
        times = sorted(reason["figure"]["times"])
        low, high = (odds(each, reason["layouts"]) for each in times)
        assert re.search(f"{high} ; [^.]*{low}[.]$", text), (text, reason)
    else:
        assert bool(reason["figure"]) or "fois sur" not in text


def spoken(move):
    """A move as the page's sentences name it."""
    suits = {"S": "pique", "H": "cœur", "D": "carreau", "C": "trèfle"}
    ranks = {"T": "10", "J": "valet", "Q": "dame", "K": "roi", "A": "as"}
    if len(move) == 2:
        return f"{ranks.get(move[0], move[0])} de {suits[move[1]]}"
    return f"{move[:-1]} à {suits[move[-1]]}" if move[-1] in suits else move.removesuffix("e")
