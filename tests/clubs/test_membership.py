"""Creating, joining, leaving and running a club."""

import pytest

from coinche_api.players import moderating
from coinche_api.web.addresses import CLUB_CHANGES, NEW_CLUBS
from tests.support.clubs import ask, club_of, create, id_of, join, key_of, table


def names(api, club, player):
    return [row["pseudonym"] for row in table(api, club, player).json["members"]]


def organiser(api, club, player):
    [row] = [row for row in table(api, club, player).json["members"] if row["organiser"]]
    return row["id"]


def clubs_of(api, player):
    return [club["name"] for club in ask(api, "/mine", player).json["clubs"]]


def test_creating_and_joining_can_be_sent_again(api):
    first, again = create(api), create(api)
    assert (first.status, again.status, again.json) == (201, 200, first.json)
    club = first.json
    joined, again = join(api, club, 2), join(api, club, 2)
    assert (joined.status, again.status) == (201, 200)
    assert joined.json == again.json == {"club": club["club"], "name": "Café du coin"}
    assert names(api, club, 2) == ["Joueur 1", "Joueur 2"]
    assert create(api, 2).json["club"] != club["club"]


def test_an_invitation_shows_the_name_before_any_key_exists(api):
    club = club_of(api, 1, 2)
    shown = api.post("/api/clubs/invitation", {"invitation": club["invitation"].upper()}).json
    assert shown == {"name": "Café du coin", "members": 2, "club": None}
    assert ask(api, "/invitation", 2, invitation=club["invitation"]).json["club"] == club["club"]


def test_each_bad_link_has_its_own_refusal(api):
    club = club_of(api, 1)
    link = club["invitation"]
    assert ask(api, "/renew", 1, club=club["club"]).json["invitation"] != link
    for invitation, refusal in [
        (club["club"], (422, "invalid_invitation")),
        (link[:-1], (422, "invalid_invitation")),
        ("é" * 48, (422, "invalid_invitation")),
        (club["club"] + "0" * 32, (404, "unknown_invitation")),
        ("0" * 48, (404, "unknown_invitation")),
        (link, (410, "invitation_renewed")),
    ]:
        assert join(api, {"invitation": invitation}, 2).error == refusal
        assert ask(api, "/invitation", 2, invitation=invitation).error == refusal


@pytest.mark.parametrize("name", ["", "x", "x" * 41, "a\u202eb", "a\nb"])
def test_a_clubs_name_follows_the_pseudonyms_rules(api, name):
    assert create(api, name=name).error == (422, "invalid_name")


def test_a_name_stays_text(api):
    name = '<b>=1+1</b> \'); DROP TABLE "x";--'.ljust(40, "é")
    assert table(api, create(api, name=f" {name} ").json, 1).json["name"] == name


def test_a_sixth_club_is_refused_until_one_goes(api):
    clubs = [club_of(api, 10 + number, 1, name=f"Club {number}") for number in range(5)]
    sixth = club_of(api, 2)
    assert create(api).error == join(api, sixth, 1).error == (409, "too_many_clubs")
    ask(api, "/close", 10, club=clubs[0]["club"])
    assert join(api, sixth, 1).status == 201
    assert clubs_of(api, 1) == ["Club 1", "Club 2", "Club 3", "Club 4", "Café du coin"]


def test_a_hall_of_100_joins_from_one_address_and_no_more(api):
    club = club_of(api, *range(1, 101))
    assert join(api, club, 101).error == (409, "club_full")
    assert join(api, club, 100).status == 200
    assert len(names(api, club, 1)) == 100


def test_creating_and_joining_are_capped_apart_from_each_other_and_from_scores(
    api, clock, monkeypatch, play
):
    monkeypatch.setattr("coinche_api.clubs.writing.CLUB_CHANGES", CLUB_CHANGES._replace(per_hour=2))
    clubs = [create(api, player) for player in range(NEW_CLUBS.per_hour + 1)]
    assert [club.status for club in clubs] == [201] * NEW_CLUBS.per_hour + [429]
    assert 0 < int(clubs[-1].headers["Retry-After"]) <= 3600
    assert [join(api, clubs[0].json, player).status for player in (20, 20, 21, 22)] == [
        201,
        200,
        201,
        429,
    ]
    play("2026-06-15", 20, 0)
    assert ask(api, "/leave", 21, club=clubs[0].json["club"]).status == 200
    api.address = "192.0.2.2"
    assert join(api, clubs[0].json, 22).status == 201


def test_the_longest_standing_member_takes_over_and_an_empty_club_goes(api):
    club = club_of(api, 1, 5, 3, 4)
    ask(api, "/leave", 1, club=club["club"])
    assert organiser(api, club, 3) == id_of(5)
    api.erase(5)
    assert organiser(api, club, 3) == id_of(3)
    assert [ask(api, "/leave", player, club=club["club"]).status for player in (3, 4, 4)] == [
        200
    ] * 3
    assert join(api, club, 1).error == (404, "unknown_invitation")


def test_only_the_organiser_runs_the_club(api):
    club = club_of(api, 1, 2, 3)
    about, other = {"club": club["club"]}, {"member": id_of(3)}
    for route, fields in [
        ("/rename", {"name": "Autre"}),
        ("/renew", {}),
        ("/remove", other),
        ("/hand-over", other),
    ]:
        assert ask(api, route, 2, **about, **fields).error == (403, "not_the_organiser")
        assert ask(api, route, 9, **about, **fields).error == (403, "not_a_member")
    assert ask(api, "/close", 2, **about).error == (403, "not_the_organiser")
    assert ask(api, "/close", 9, **about).status == 200

    assert (
        ask(api, "/rename", 1, **about, name="Autre").json["name"] == clubs_of(api, 2)[0] == "Autre"
    )
    assert ask(api, "/hand-over", 1, **about, member=id_of(9)).error == (404, "unknown_member")
    assert [ask(api, "/hand-over", 1, **about, **other).status for _ in range(2)] == [200, 200]
    assert organiser(api, club, 1) == id_of(3)
    assert [ask(api, "/close", 3, **about).status for _ in range(2)] == [200, 200]
    assert clubs_of(api, 1) == []


def test_a_removed_key_needs_a_renewed_link(api):
    club = club_of(api, 1, 2, 3)
    about = {"club": club["club"]}
    assert ask(api, "/remove", 1, **about, member=id_of(1)).status == 422
    assert ask(api, "/remove", 1, **about, member=id_of(2)).json == club
    assert join(api, club, 2).error == (403, "removed")
    renewed = ask(api, "/remove", 1, **about, member=id_of(3), renew=True).json
    assert join(api, club, 3).error == (410, "invitation_renewed")
    assert join(api, renewed, 2).status == 201


def test_a_new_or_hidden_pseudonym_is_so_in_clubs(api, store):
    club = club_of(api, 1, 2)
    api.post("/api/pseudonym", {"player_key": key_of(1), "pseudonym": "Zoé"})
    for player in (2, 3):
        moderating.set_hidden(store, id_of(player), True)
    join(api, club, 3)
    assert names(api, club, 1) == ["Zoé", "Pseudo masqué", "Pseudo masqué"]
    moderating.set_hidden(store, id_of(2), False)
    assert names(api, club, 1)[1] == "Joueur 2"


def test_a_join_that_is_on_its_way_does_not_outlive_an_erasure(api):
    club = club_of(api, 1)
    api.post("/api/erase", {"player_key": key_of(2), "pause_scores": True})
    assert join(api, club, 2).error == (423, "scores_paused")
    assert names(api, club, 1) == ["Joueur 1"]


def test_merging_moves_rows_and_roles_and_leaves_one_row_a_club(api):
    run, shared = club_of(api, 1, 7, name="Mené"), club_of(api, 8, 1, 7, 2, name="Commun")
    assert [ask(api, "/merge", 2, former_key=key_of(1)).status for _ in range(2)] == [200, 200]
    assert (clubs_of(api, 1), sorted(clubs_of(api, 2))) == ([], ["Commun", "Mené"])
    assert organiser(api, run, 2) == id_of(2)
    assert names(api, shared, 2) == ["Joueur 8", "Joueur 2", "Joueur 7"]
    assert ask(api, "/merge", 2, former_key=key_of(2)).status == 200
    assert len(clubs_of(api, 2)) == 2


def test_a_merge_past_five_clubs_changes_nothing_until_some_are_left(api):
    clubs = [
        club_of(api, 1 + number % 2, 10 + number, name=f"Club {number}") for number in range(7)
    ]
    ids = [club["club"] for club in clubs]
    assert ask(api, "/merge", 2, former_key=key_of(1), leave=ids[:1]).error == (
        409,
        "too_many_clubs",
    )
    assert (len(clubs_of(api, 1)), len(clubs_of(api, 2))) == (4, 3)
    assert ask(api, "/merge", 2, former_key=key_of(1), leave=ids[:2]).status == 200
    assert sorted(clubs_of(api, 2)) == [f"Club {number}" for number in range(2, 7)]
    assert names(api, clubs[0], 10) == ["Joueur 10"]
