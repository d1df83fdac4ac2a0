"""What the page says that a call promises is true of the hand of every bot that makes it.

The conditions are read from the page's own sentences: a wording that is not understood fails too.
"""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest

from coinche.bidding import BIDS, bid, make_call, open_auction
from coinche.bots import BOT_IDS, newest_bot_id, system_of
from coinche.bots.knowledge.assets import assets_of, support
from coinche.bots.second.conventions import count_with_fit, offers_of
from coinche.bots.second.promises import Shown, promises_of
from coinche.deal import make_move, new_deal
from coinche.dealing import deal_hands
from coinche.view import view_of
from coinche_api.bots import load_bot
from tests.support.games import seed_number

FRONTEND = Path(__file__).parents[2] / "frontend"
SOURCE = FRONTEND / "src/text/promises.json"
AUCTIONS = 600
COUNTING_KINDS = {"overcall", "raise", "compete", "rebid"}
RARE_KINDS = {"again", "capot", "surcoinche"}
EXAMPLE = r", par exemple .*?(?= ;|$)"
NAMED = {"le valet": "JH", "le 9": "9H", "la belote": "KH QH"}
NUMBERS = {"un": 1, "deux": 2, "trois": 3, "quatre": 4, "cinq": 5}
COUNTED = {
    "atout": lambda hand: hand.trumps,
    "as": lambda hand: hand.side_aces,
    "as à côté": lambda hand: hand.side_aces,
    "atout dès le troisième": lambda hand: max(0, hand.trumps - 2),
    "atout dès le quatrième": lambda hand: max(0, hand.trumps - 3),
    # A side ace, or a trump beyond the third.
    "renfort": lambda hand: hand.side_aces + hand.trumps - 3,
}
HOLDINGS = {
    "le valet": lambda hand: hand.jack,
    "le 9": lambda hand: hand.nine,
    "valet-9": lambda hand: hand.jack and hand.nine,
    "le valet second": lambda hand: hand.jack and hand.trumps >= 2,
    "le valet cinquième": lambda hand: hand.jack and hand.trumps >= 5,
    "la belote": lambda hand: hand.belote > 0,
    "au moins le 9": lambda hand: hand.nine or hand.jack or hand.belote > 0,
    # Beside a lone honour, any second trump counts.
    "le valet ou le 9 avec un renfort": lambda hand: (
        (hand.jack or hand.nine) and hand.side_aces + hand.trumps > 1
    ),
    # These depend on the partner's hand too.
    "de la marge": lambda hand: True,
    "les huit plis": lambda hand: True,
}
# From the loosest link to the tightest. In "A, B ou C", a comma stands for the list's last word.
LINKS = [
    ([" ; ou "], any),
    ([", ou ", ", "], any),
    ([",? avec "], all),
    ([" ou ", ", "], any),
    ([",? et ", ", "], all),
]


def conventions_of(bots):
    [found] = [each for each in json.loads(SOURCE.read_text("utf-8")) if bots in each["bots"]]
    return found


def sentence_for(kind, points, conventions):
    """As `sayPromise` makes it, in lower case and without the name of the call."""
    sentences, example = conventions["calls"][kind], conventions["examples"].get(str(points))
    sentence = sentences.get(str(points)) or sentences["any"]
    sentence = sentence.replace("{example}", f", par exemple {example}" if example else "")
    return plain(sentence.replace("{points}", str(points)))


def plain(words):
    return " ".join(words.lower().rstrip(".").split())


def holds(hand, words, conventions):
    words = words.split(" : ")[-1]
    if words in HOLDINGS:
        return HOLDINGS[words](hand)
    for separators, combine in LINKS:
        if re.search(separators[0], words):
            parts = re.split("|".join(separators), words)
            return combine([holds(hand, part, conventions) for part in parts])
    if found := re.fullmatch(r"un jeu de (\d+)", words):
        return holds(hand, sentence_for("opening", int(found[1]), conventions), conventions)
    if found := re.fullmatch(r"(\d+) en main", words):
        return count_by(conventions["note"], hand) >= int(found[1])
    if found := re.fullmatch(r"(\d+) en main en tout", words):
        # The hand that bids again may be the one that supported.
        return forced_support_of(hand, conventions) >= int(found[1])
    if found := re.fullmatch(r"soutien( forcé)? de (\d+)", words):
        return (forced_support_of if found[1] else support_of)(hand, conventions) >= int(found[2])
    number, noun = words.split(" ", 1)
    return COUNTED[noun if noun in COUNTED else noun.removesuffix("s")](hand) >= NUMBERS[number]


def count_by(scale, hand):
    """A hand's count, by a sentence such as "20 pour le valet, 10 par as à côté"."""
    total = 0
    for points, words in re.findall(r"(\d+) (?:pour |(?=par ))(.+?)(?:[,.]|$)", plain(scale)):
        for term in re.split(" ou | et ", words):
            count = COUNTED[term[4:]] if term.startswith("par ") else HOLDINGS[term]
            total += int(points) * count(hand)
    return total


def support_of(hand, conventions):
    general = conventions["general"]
    return count_by(general.get("Soutien") or general["Soutenir"], hand)


def forced_support_of(hand, conventions):
    return support_of(hand, conventions) + count_by(conventions["general"]["Soutien forcé"], hand)


def keeps(kind, points, hand, conventions):
    if kind in ("pass", "again"):
        return kind == "pass"
    words = re.sub(EXAMPLE, "", sentence_for(kind, points, conventions))
    name, _, detail = words.rpartition(" : ")
    if name.startswith("soutien") and not holds(hand, name, conventions):
        return False
    # A detail that only repeats the scale adds no condition.
    return " pour " in detail or holds(hand, detail, conventions)


@cache
def calls_of(bots):
    """Each call of their auctions: its kind, its points, and its author's hand."""
    bot, calls = load_bot(bots), []
    for number in range(AUCTIONS):
        deal, trump = new_deal(deal_hands(seed_number(number), 0), number % 4), "S"
        # One side in four is about to win, which changes the calls.
        totals = [(0, 0), (0, 0), (920, 500), (500, 920)][number // 4 % 4]
        while (seat := deal.auction.turn) is not None:
            call = bot(view_of(deal, seat, totals)).move
            deal, trump = make_move(deal, call), BIDS[call][1] if call in BIDS else trump
            kind, points = system_of(bots).promises_of(deal.auction)[-1]
            calls.append((kind, points, assets_of(deal.dealt[seat], trump)))
    return calls


@cache
def allowed_bids():
    """The same for every bid that the club's conventions allow, along auctions drawn by chance."""
    chance, bids = random.Random(0), set()
    for number in range(AUCTIONS):
        deal = new_deal(deal_hands(seed_number(number), 0), number % 4)
        while (seat := deal.auction.turn) is not None:
            offers = offers_of(view_of(deal, seat, (0, 0)), Shown(deal.auction))
            calls = [bid(offer.value, offer.trump) for offer in offers]
            for call, offer in zip(calls, offers, strict=True):
                bids.add((*promises_of(make_call(deal.auction, call))[-1], offer.assets))
            deal = make_move(deal, chance.choice([*calls, "pass"]))
    return bids


def broken_promises(calls, conventions):
    return [call for call in calls if not keeps(*call, conventions)]


@pytest.mark.parametrize("bots", BOT_IDS)
def test_bots_hold_what_the_page_says(bots):
    conventions, calls = conventions_of(bots), calls_of(bots)
    assert {kind for kind, _, _ in calls} >= conventions["calls"].keys() - RARE_KINDS
    assert broken_promises(calls, conventions) == []


def test_every_bid_that_the_club_allows_holds_what_the_page_says():
    assert {kind for kind, _, _ in allowed_bids()} >= COUNTING_KINDS | {"opening"}
    assert broken_promises(allowed_bids(), conventions_of("classique-2")) == []


@pytest.mark.parametrize(
    ("bots", "right", "wrong"),
    [
        ("classique-1", "Le valet et le 9.", "Le valet, le 9 et un as."),
        ("classique-1", "Le valet ou le 9 avec", "Le valet avec"),
        ("classique-1", "ou trois atouts", "ou cinq atouts"),
        ("classique-1", "20 pour le valet", "10 pour le valet"),
        ("classique-2", "Trois atouts et 20", "Trois atouts et 30"),
        ("classique-2", "Le valet et le 9, ou le valet cinquième", "Le valet et le 9"),
        ("classique-2", "cinquième ou la belote", "cinquième ou cinq atouts"),
        ("classique-2", "trois atouts et {points}", "quatre atouts et {points}"),
        ("classique-2", "dès le troisième", "dès le quatrième"),
        ("classique-2", ", et 10 par atout dès le quatrième", ""),
        ("classique-2", "{points} en main en tout", "100 en main en tout"),
        ("classique-2", "Soutien de {points}", "Soutien de 20"),
    ],
)
def test_a_wrong_sentence_is_noticed(bots, right, wrong):
    text = json.dumps(conventions_of(bots), ensure_ascii=False)
    calls = calls_of(bots) if bots == "classique-1" else allowed_bids()
    assert broken_promises(calls, json.loads(text.replace(right, wrong)))


def hand_like(example):
    """The cards that an example names, with hearts as trump and no more of them than it takes."""
    cards = [card for words, named in NAMED.items() if words in example for card in named.split()]
    aces = re.search(r"(\w+) as\b", example)
    cards += ["AS", "AD", "AC"][: NUMBERS[aces[1]] if aces else 0]
    length = 3 if re.search("trois atouts|troisième", example) else 1
    cards += ["7H", "8H", "TH"][: max(0, length - sum(card[1] == "H" for card in cards))]
    return assets_of(tuple(cards), "H")


def test_an_example_adds_up_to_its_count():
    conventions = conventions_of("classique-2")
    for points, example in conventions["examples"].items():
        for each in re.split(",? ou ", example):
            assert support(hand_like(each)) == int(points), each
    for points in (20, 30):
        example = sentence_for("compete", points, conventions).partition("par exemple")[2]
        assert count_with_fit(hand_like(example)) == points, example


@pytest.mark.parametrize("bots", BOT_IDS)
def test_the_page_has_words_for_any_call_that_a_person_may_make(bots):
    chance, conventions, kinds = random.Random(0), conventions_of(bots), set()
    for _ in range(AUCTIONS):
        deal = new_deal(deal_hands(seed_number(0), 0), 3)
        while deal.auction.turn is not None:
            deal = make_move(deal, chance.choice(deal.legal[: chance.choice([9, 50])]))
        for kind, points in system_of(bots).promises_of(deal.auction):
            kinds.add(kind)
            assert points > 0 or kind not in COUNTING_KINDS
            assert kind == "pass" or "{" not in sentence_for(kind, points, conventions)
    assert kinds == conventions["calls"].keys() | {"pass"}


def test_the_page_of_advice_lists_the_openings_of_the_newest_bots():
    conventions = conventions_of(newest_bot_id("classique"))
    page = plain((FRONTEND / "pages/conseils.html").read_text("utf-8"))
    for value in conventions["listed"]:
        assert f"{value}</th> <td>{sentence_for('opening', value, conventions)}</td>" in page


def test_a_raise_counts_from_the_partners_bid_and_a_hand_counts_once():
    auction = open_auction(3)
    for call in ["80H", "90S", "110H", "120D", "130H", "capotS", "coinche"]:
        auction = make_call(auction, call)
    assert system_of("classique-1").promises_of(auction) == [
        ("opening", 80),
        ("opening", 90),
        ("raise", 30),
        ("opening", 120),
        ("again", 0),
        ("capot", 0),
        ("coinche", 0),
    ]
