"""Positions with every hand known, and the coach's word on them."""

from dataclasses import replace
from functools import cache

from coinche.cards import in_deck_order
from coinche.deal import make_move, new_deal
from coinche.game import new_game
from coinche.review.inquiry import Inquiry
from coinche.review.judging import Judge
from coinche.review.walk import Walk
from coinche.view import view_of
from coinche_api.bots import load_bot
from harness.players import judges_kernel, record_of, review_of, seed_of

TABLES = ("classique-1", "classique-2")


@cache
def judge_at(bots="classique-2"):
    return Judge(judges_kernel(), bots)


@cache
def review(player, number, bots="classique-2"):
    return review_of(record_of(seed_of("test", number), player, bots))


def deal_after(hands, dealer, moves):
    deal = new_deal(tuple(in_deck_order(hand.split()) for hand in hands), dealer)
    for move in moves.split():
        deal = make_move(deal, move)
    return deal


def south_sees(hands, dealer, moves, totals=(0, 0)):
    return view_of(deal_after(hands, dealer, moves), 0, totals)


def reason(view, played, better, bots="classique-2"):
    return Inquiry(view, judge_at(bots).conventions, (played, better)).reason()


def walk_through(deal, totals, bots, decisions):
    """A game of which this is the first deal. The bots' own moves follow South's decisions."""
    walk = Walk(replace(new_game("0" * 32), deal=deal, totals=totals), bots, load_bot(bots))
    walk.decide(decisions.split())
    while walk.deals[0].latest().turn is not None:
        walk.decide([load_bot(bots)(walk.view_to_move()).move])
    return walk
