"""Once a month's last day has closed, nobody's points change."""

import pytest

from coinche_api.clubs.ledger import Ledger
from coinche_api.names import HIDDEN_PSEUDONYM
from coinche_api.players import moderating
from tests.support.clubs import ask, club_of, id_of, join, key_of, plain_table, rows_of, table

DAYS = ["2026-06-15", "2026-06-29", "2026-06-30"]


@pytest.fixture
def club(api, clock, play):
    club = club_of(api, 1, 2, 3)
    for number, day in enumerate(DAYS):
        for player in (1, 2, 3, 4):
            if (number, player) != (0, 2):
                play(day, player, player * number % 3)
    clock.set("2026-07-01T02:00+02:00")
    return club


def june(api, club, reader=1):
    return table(api, club, reader, month="2026-06").json


def results(answer):
    return sorted((row["rank"], row["points"], str(row["days"])) for row in answer["members"])


def names(answer):
    return {row["pseudonym"]: row.get("former", False) for row in answer["members"]}


def leave_and_return(api, club):
    ask(api, "/leave", 2, club=club["club"])
    return join(api, club, 2)


CHANGES = {
    "join": lambda api, club: join(api, club, 4),
    "leave": lambda api, club: ask(api, "/leave", 2, club=club["club"]),
    "leave and return": leave_and_return,
    "remove": lambda api, club: ask(api, "/remove", 1, club=club["club"], member=id_of(2)),
    "erase": lambda api, club: api.erase(2),
    "merge an outsider's games": lambda api, club: ask(api, "/merge", 2, former_key=key_of(4)),
    "merge into an outsider": lambda api, club: ask(api, "/merge", 4, former_key=key_of(2)),
    "merge two members": lambda api, club: ask(api, "/merge", 3, former_key=key_of(2)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_nothing_that_members_do_changes_it(api, club, change):
    before = results(june(api, club))
    assert CHANGES[change](api, club).status in (200, 201)
    assert results(june(api, club)) == before
    assert len(before) == 3


def test_a_later_joiner_reads_it_and_has_no_row(api, club):
    join(api, club, 4)
    assert [row["you"] for row in june(api, club, 4)["members"]] == [False] * 3
    assert len(table(api, club, 4).json["members"]) == 4


def test_a_leavers_row_follows_their_name_until_they_erase_it(api, store, club):
    ask(api, "/leave", 2, club=club["club"])
    api.post("/api/pseudonym", {"player_key": key_of(2), "pseudonym": "Lulu"})
    assert names(june(api, club)) == {"Joueur 1": False, "Lulu": True, "Joueur 3": False}
    moderating.set_hidden(store, id_of(2), True)
    assert HIDDEN_PSEUDONYM in names(june(api, club))
    api.erase(2)
    after = june(api, club)
    assert names(after) == {"Joueur 1": False, "Joueur effacé": True, "Joueur 3": False}
    assert id_of(2)[:10] not in str(after)


@pytest.mark.parametrize("has_left", [False, True])
def test_only_the_operators_removal_recounts_it(api, store, clock, club, has_left):
    scores = {row: days for row, (_, _, days) in rows_of(june(api, club)).items()}
    if has_left:
        ask(api, "/leave", 2, club=club["club"])
    moderating.remove_entry(store, f"daily/{DAYS[1]}", id_of(2), clock())
    del scores[id_of(2)][DAYS[1]]
    assert rows_of(june(api, club)) == plain_table(scores)


def test_a_closed_club_keeps_nothing_of_its_leavers(api, store, club):
    ask(api, "/leave", 2, club=club["club"])
    [past] = Ledger(store).listed(id_of(2)).past
    ask(api, "/close", 1, club=club["club"])
    assert Ledger(store).past(past) is None
