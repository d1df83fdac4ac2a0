"""The card lessons' rules. Each gives the cards that its sentence in `texts.ts` asks for."""

from collections.abc import Sequence

from coinche.bidding import BIDS
from coinche.bots.knowledge.ending import gains_of_first_card, never_worse, settling_cards
from coinche.bots.knowledge.leads import answer_partners_call, keep_trump_for_last_trick
from coinche.bots.knowledge.reading import CERTAIN, Reading
from coinche.cards import Card, points, suit_of
from coinche.claim import winning_order
from coinche.view import View

_TRICKS_OF_THE_ENDING = 3


def draw_with_the_master(view: View) -> list[Card]:
    r = Reading(view)
    return [top for top in _trumps_to_lead(r)[:1] if r.enemy_trumps and r.is_master(top)]


def small_trump_to_partner(view: View) -> list[Card]:
    r = Reading(view)
    partners = [BIDS[c][1] for seat, c in view.auction.calls if seat == r.partner and c in BIDS]
    return list(_trumps_to_lead(r)[-1:]) if r.enemy_trumps and r.trump in partners else []


def stop_drawing(view: View) -> list[Card]:
    r = Reading(view)
    tops = [r.mine[suit][0] for suit in r.side_suits]
    return [top for top in tops if r.is_master(top) and _trumps_to_lead(r) and not r.enemy_trumps]


def cash_aces(view: View) -> list[Card]:
    r = Reading(view)
    safe = [s for s in r.side_suits if "A" + s in view.hand and r.enemy_ruff_risk(s) < CERTAIN]
    shortest = min((len(r.mine[suit]) for suit in safe), default=0)
    aces = ["A" + suit for suit in safe if len(r.mine[suit]) == shortest]
    return aces if not r.attacking and not r.led and r.enemy_trumps else []


def load_partner(view: View) -> list[Card]:
    r = Reading(view)
    waiting = ["A" + suit for suit in r.side_suits if "T" + suit in r.out(suit)]
    plain = [card for card in view.legal if suit_of(card) != r.trump and card not in waiting]
    is_due = not r.attacking and r.is_last and view.trick.winner == r.partner
    return _worth(r, plain, max((points(c, r.trump) for c in plain), default=0)) * is_due


def give_least(view: View) -> list[Card]:
    r = Reading(view)
    is_theirs = len(view.trick.cards) > 1 and view.trick.winner != r.partner
    is_lost = not r.attacking and is_theirs and not any(map(r.takes_trick, view.legal))
    return _worth(r, view.legal, min(points(card, r.trump) for card in view.legal)) * is_lost


def call_with_ace(view: View) -> list[Card]:
    r = Reading(view)
    return r.calling_cards() * (view.trick.winner == r.partner)


def answer_the_call(view: View) -> list[Card]:
    r = Reading(view)
    card = None if r.led else answer_partners_call(r)
    return [card] if card else []


def sure_tricks(view: View) -> list[Card]:
    r = Reading(view)
    is_due = r.tricks_left <= _TRICKS_OF_THE_ENDING and bool(r.enemy_trumps)
    return list(winning_order(view)[:1]) * is_due


def trump_for_last_trick(view: View) -> list[Card]:
    r = Reading(view)
    card = None if r.led else keep_trump_for_last_trick(r)
    return [card] if card else []


def count_the_contract(view: View) -> list[Card]:
    r = Reading(view)
    return list(settling_cards(r, view.legal)) * (r.tricks_left <= _TRICKS_OF_THE_ENDING)


def try_both_cards(view: View) -> list[Card]:
    r = Reading(view)
    return list(never_worse(r, gains_of_first_card(r))) * (r.tricks_left == 2)


def _trumps_to_lead(r: Reading) -> Sequence[Card]:
    return r.mine[r.trump] if r.attacking and not r.led and r.side_suits else ()


def _worth(r: Reading, cards: Sequence[Card], value: int) -> list[Card]:
    return [card for card in cards if points(card, r.trump) == value]
