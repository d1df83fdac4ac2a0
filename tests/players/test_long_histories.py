"""A request changes one batch of a long history, and says that more is left."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta

import pytest

from coinche_api.players import moderating
from tests.support.clubs import id_of, key_of
from tests.support.stores import daily_entry

BATCH, ENTRIES = 4, 10


@pytest.fixture(autouse=True)
def history(store, monkeypatch):
    real = store.batch

    @contextmanager
    def small_batch():
        with real() as most:
            assert most <= 250
            yield BATCH

    monkeypatch.setattr(store, "batch", small_batch)
    for number in range(ENTRIES):
        board = f"daily/{date(2026, 6, 1) + timedelta(days=number)}"
        entry = replace(daily_entry(1), board=board, player=id_of(1), sent_at=number)
        store.put(entry, replacing=None)


@pytest.mark.parametrize(
    ("path", "fields", "player", "name"),
    [
        ("/api/erase", {"player_key": key_of(1)}, None, None),
        ("/api/pseudonym", {"player_key": key_of(1), "pseudonym": "Lulu"}, 1, "Lulu"),
        ("/api/clubs/merge", {"player_key": key_of(2), "former_key": key_of(1)}, 2, "Zoé '1"),
    ],
)
def test_each_step_changes_a_batch_the_latest_first(api, store, path, fields, player, name):
    def untouched():
        entries = store.entries_of(id_of(1), "")
        return sorted(each.sent_at for each in entries if each.pseudonym == "Zoé '1")

    for left in range(ENTRIES - BATCH, 0, -BATCH):
        answer = api.post(path, fields)
        assert (answer.error, answer.headers["Retry-After"]) == ((429, "unfinished"), "0")
        assert untouched() == list(range(left))
    assert api.post(path, fields).status == 200
    assert untouched() == []
    if player:
        names = [each.pseudonym for each in store.entries_of(id_of(player), "")]
        assert names == [name] * ENTRIES


def test_the_operators_hiding_goes_through_every_step(store):
    assert moderating.set_hidden(store, id_of(1), True) == ENTRIES
    assert all(each.hidden for each in store.entries_of(id_of(1), ""))
