"""The counted endings, against a search that knows nothing but the engine's rules."""

import random
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from coinche.bidding import CAPOT
from coinche.bots import bot_named
from coinche.bots.knowledge.ending import gains_of_first_card, never_worse, sound_cards
from coinche.bots.knowledge.reading import Reading
from coinche.cards import DECK, SUITS, has_belote, in_deck_order, of_suit
from coinche.deal import make_move, moves_of, new_deal, score_of
from coinche.errors import IllegalMoveError
from coinche.scoring import DEAL_POINTS, tally_of
from coinche.seats import SEATS
from coinche.view import view_of
from tests.bots.positions import position

BIDS = ("80", "90", "100", "110", "120", "140", "160", "capot")
ANSWERS = (["pass"] * 3, ["pass"] * 3, ["coinche", "pass"], ["coinche", "surcoinche"])


def seen(deal):
    return view_of(deal, deal.turn, (0, 0))


@cache
def turns(seed):
    """The choices of a deal with any contract in the bidder's longest suit, played loosely."""
    chance, bot = random.Random(seed), bot_named("classique-1")
    cards = chance.sample(DECK, 32)
    deal = new_deal(tuple(tuple(cards[8 * seat : 8 * seat + 8]) for seat in SEATS), seed % 4)
    for _ in range(chance.randrange(4)):
        deal = make_move(deal, "pass")
    ours = deal.hands[deal.turn] + deal.hands[(deal.turn + 2) % 4]
    trump = max(SUITS, key=lambda suit: len(of_suit(ours, suit)))
    for call in [chance.choice(BIDS) + trump, *chance.choice(ANSWERS)]:
        deal = make_move(deal, call)
    found = []
    while deal.turn is not None:
        if len(deal.legal) > 1:
            found.append(deal)
        is_loose = chance.random() < 0.3
        deal = make_move(deal, chance.choice(deal.legal) if is_loose else bot(seen(deal)).move)
    return found


def layouts(deal):
    """Each redeal of the hidden cards after which the same moves give the same view."""
    others = [seat for seat in SEATS if seat != deal.turn]
    hidden = [card for seat in others for card in deal.hands[seat]]
    owners = [seat for seat in others for _ in deal.hands[seat]]
    for order in sorted(set(permutations(owners))):
        dealt = [[card for card in hand if card not in hidden] for hand in deal.dealt]
        for card, seat in zip(hidden, order, strict=True):
            dealt[seat].append(card)
        other = new_deal(tuple(map(in_deck_order, dealt)), deal.dealer)
        try:
            for move in moves_of(deal):
                other = make_move(other, move)
        except IllegalMoveError:
            continue
        if seen(other) == seen(deal):
            yield other


def margin(deal, side):
    if deal.turn is None:
        return score_of(deal)[side] - score_of(deal)[1 - side]
    best = max if deal.turn % 2 == side else min
    return best(margin(make_move(deal, card), side) for card in deal.legal)


def undominated(deal):
    first, second = deal.legal
    side = deal.turn % 2
    gains = [
        margin(make_move(each, first), side) - margin(make_move(each, second), side)
        for each in layouts(deal)
    ]
    if min(gains) >= 0 and max(gains) > 0:
        return (first,)
    return (second,) if max(gains) <= 0 and min(gains) < 0 else deal.legal


def is_settled(deal, seat):
    """Whether the tricks taken decide the contract for this seat, which may hold the belote."""
    contract = deal.auction.contract
    takers = contract.taker % 2
    tally = tally_of(deal.tricks, contract.trump, deal.belote)
    if seat % 2 == takers:
        belote = 20 if has_belote(deal.dealt[seat], contract.trump) else tally.belote[takers]
        return tally.card_points[takers] + belote >= contract.value
    if contract.value == CAPOT:
        return tally.tricks[1 - takers] > 0
    hidden = [card for other in SEATS if other != seat for card in deal.hands[other]]
    belote = 20 if has_belote(hidden, contract.trump) else tally.belote[takers]
    return DEAL_POINTS - tally.card_points[1 - takers] + belote < contract.value


def wins_at_random(deal, side, chance):
    while deal.turn is not None:
        deal = make_move(deal, chance.choice(deal.legal))
    takers = deal.auction.contract.taker % 2
    return (score_of(deal)[takers] > 0) == (side == takers)


def test_of_the_last_two_cards_only_one_that_is_worse_in_every_layout_is_left_out():
    left_out = 0
    for deal in [deal for seed in range(120) for deal in turns(seed) if len(deal.tricks) == 6]:
        expected = undominated(deal)
        r = Reading(seen(deal))
        assert never_worse(r, gains_of_first_card(r)) == expected, moves_of(deal)
        left_out += len(expected) == 1
    assert left_out > 25


def test_when_a_card_settles_the_contract_no_sound_card_can_lose_it():
    chance, narrowed = random.Random(0), 0
    for deal in [deal for seed in range(800) for deal in turns(seed)]:
        seat, sound = deal.turn, sound_cards(Reading(seen(deal)))
        assert sound
        assert set(sound) <= set(deal.legal)
        if len(deal.trick.cards) < 3 or len(deal.tricks) == 6:
            continue
        if any(is_settled(make_move(deal, card), seat) for card in deal.legal):
            narrowed += sound != deal.legal
            for card in sound * 4:
                assert wins_at_random(make_move(deal, card), seat % 2, chance), moves_of(deal)
    assert narrowed > 30


def test_a_forced_card_is_sound():
    view = seen(next(deal for deal in turns(0) + turns(1) if len(deal.tricks) == 6))
    assert sound_cards(Reading(replace(view, legal=view.legal[:1]))) == view.legal[:1]


@pytest.mark.parametrize(
    ("hand", "calls", "play", "sound"),
    [
        pytest.param(
            "AS 7S 8H 7H 8D 7D 8C 7C", "capotH pass pass pass", "9S 8S JS", "AS", id="beats a capot"
        ),
        pytest.param(
            "AS 7S KH 7H 8D 7D 8C 7C", "160H pass pass pass", "9S 8S JS", "AS", id="beats 160"
        ),
        pytest.param(
            "AS 7S 8H 7H 8D 7D 8C 7C",
            "160H pass pass pass",
            "9S 8S JS",
            "7S AS",
            id="the takers may have the belote",
        ),
        pytest.param(
            "AS 7S JH 7H 8D 7D 8C 7C",
            "capotH pass pass pass",
            "9S 8S JS",
            "7S AS",
            id="the jack will beat it anyway",
        ),
    ],
)
def test_last_to_a_trick(hand, calls, play, sound):
    assert sound_cards(Reading(position(hand, calls, play))) == tuple(sound.split())
