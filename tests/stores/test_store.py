"""What every store promises."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import pytest

from coinche.record import Record
from coinche_api.stores import Day, Entry, Place, Standing
from coinche_api.stores.sqlite import SqliteStore

BOARD = "free/classique/2026-06"


@pytest.fixture
def store(tmp_path):
    store = SqliteStore(tmp_path / "scores.sqlite")
    yield store
    store.close()


def entry(player, score, board=BOARD, sent_at=0):
    return Entry(
        board=board,
        player=f"{player:032x}",
        pseudonym=f"Zoé '{player}",
        score=score,
        totals=(score, 1000),
        sent_at=sent_at,
        record=Record(seed="0" * 32, bots="classique-1", decisions=("80H", "JH")),
    )


def test_the_first_seed_of_a_day_stands(store):
    first = Day(date=date(2026, 6, 15), seed="a" * 32, bots="classique-1")
    assert store.day(first.date) is None
    assert store.open_day(first) == first
    assert store.open_day(replace(first, seed="b" * 32)) == first
    assert store.day(first.date) == first


def test_an_entry_comes_back_whole(store):
    assert store.put(entry(1, 1200), replacing=None)
    assert store.entry(BOARD, f"{1:032x}") == entry(1, 1200)
    assert store.entry(BOARD, f"{2:032x}") is None


def test_a_put_needs_the_entry_that_it_replaces(store):
    assert store.put(entry(1, 10), replacing=None)
    assert not store.put(entry(1, 20, sent_at=1), replacing=None)
    assert store.put(entry(1, 30, sent_at=2), replacing=entry(1, 10))
    assert not store.put(entry(1, 40, sent_at=3), replacing=entry(1, 10))
    assert store.standing(BOARD, 20) == Standing(rank=2, players=1)


def test_a_negative_score_is_refused_and_zero_is_not(store):
    store.put(entry(1, 0), replacing=None)
    with pytest.raises(ValueError, match="negative"):
        store.put(entry(1, -1, sent_at=1), replacing=entry(1, 0))
    assert store.page(BOARD, limit=5, after=None).ranked == [(1, entry(1, 0))]


def test_a_players_entries_are_found_by_the_start_of_the_boards_name(store):
    boards = ["free/classique/2026-05", BOARD, "daily/2026-06-15"]
    for board in boards:
        store.put(entry(1, 5, board), replacing=None)
    store.put(entry(2, 5), replacing=None)
    assert [e.board for e in store.entries_of(f"{1:032x}", "free/classique/")] == boards[:2]


def test_ranks_and_pages_are_those_of_a_plain_sort(store):
    chance = random.Random(1)
    scores = [0, 63, 64, 1000, 1001, 3667]
    entries = [entry(n, chance.choice(scores), sent_at=chance.randrange(9)) for n in range(60)]
    for each in entries:
        store.put(each, replacing=None)
    ordered = sorted(entries, key=lambda e: (-e.score, e.sent_at, e.player))
    expected = [(1 + sum(other.score > e.score for other in entries), e) for e in ordered]

    read, after = [], None
    while True:
        page = store.page(BOARD, limit=7, after=after)
        read += page.ranked
        if not page.has_more:
            break
        last = page.ranked[-1][1]
        after = Place(score=last.score, sent_at=last.sent_at, player=last.player)
    assert read == expected
    for rank, each in expected:
        assert store.standing(BOARD, each.score) == Standing(rank=rank, players=60)


def test_of_simultaneous_puts_exactly_one_wins(store):
    def put(number):
        return store.put(entry(1, number, sent_at=number), replacing=None)

    with ThreadPoolExecutor(16) as pool:
        assert sum(pool.map(put, range(16))) == 1
    assert store.standing(BOARD, 0).players == 1
