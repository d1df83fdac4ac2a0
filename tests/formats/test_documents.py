"""`documents-2.json` holds clubs' documents of format 2 and notes of format 1, by name.

Players 1 to 3 were in a club in June, and 2 and 3 played. In July, 2 left and took another name,
3 erased their data, 5 was merged into 1, a second club closed, and the operator removed the game
of 4 and hid their name.
"""

import json
from pathlib import Path

import pytest

from coinche_api.clubs.ledger import Ledger
from coinche_api.players.notes import read_note
from coinche_api.stores import Swap
from tests.api.conftest import api, clock, store
from tests.support.clubs import id_of, key_of, table

__all__ = ["api", "clock", "store"]

DOCUMENTS = json.loads(Path(__file__).with_name("documents-2.json").read_text("utf-8"))
CLUB = {"club": "8a635fe0daeada9e"}


def keep(store, documents):
    swaps = [Swap(name=name, before=None, after=text) for name, text in documents.items()]
    assert store.documents.swap(swaps)


@pytest.fixture(autouse=True)
def in_july(clock):
    clock.set("2026-07-03T12:00+02:00")


def test_they_open_whole(api, store):
    keep(store, DOCUMENTS)
    rows = table(api, CLUB, 1, month="2026-06").json["members"]
    assert [(row["pseudonym"], row["points"], row["days"]) for row in rows] == [
        ("Joueur effacé", 3, {"2026-06-15": 250}),
        ("Lulu", 1, {"2026-06-15": 52}),
        ("Joueur 1", 0, {}),
    ]
    known = {n: api.post("/api/player", {"player_key": key_of(n)}).json for n in (2, 3, 5)}
    assert known[2]["pseudonym"] == "Lulu"
    assert known[3]["erased_at"].startswith("2026-07-02")
    assert known[5]["player_key"] == key_of(1)
    note = read_note(store, id_of(4))
    assert (note.hidden, list(note.removed)) == (True, ["daily/2026-06-15"])
    assert Ledger(store).has_closed("37ac0d7d4aa25467")


@pytest.mark.parametrize("kind", ["club#", "player#", "past#", "note#"])
def test_one_from_a_newer_version_is_refused_and_left_as_it_is(api, store, kind):
    newer = {
        name: json.dumps(json.loads(text) | {"format": 3})
        for name, text in DOCUMENTS.items()
        if name.startswith(kind)
    }
    keep(store, DOCUMENTS | newer)
    # A member's finished months are read only for a club's table.
    met = table(api, CLUB, 1, month="2026-06") if kind == "past#" else api.erase(1)
    assert met.error == (503, "store_unavailable")
    assert store.documents.read(list(newer)) == newer
