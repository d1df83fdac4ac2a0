"""A club outlives an organiser who has gone without a word."""

import pytest

from tests.support.clubs import ask, club_of, id_of, join, table

LATER = "2026-07-15"


@pytest.fixture
def club(api):
    return club_of(api, 1, 2, 3, 4)


def heirs(api, club):
    return [player for player in (2, 3, 4) if table(api, club, player).json.get("can_take_over")]


def take_over(api, club, player):
    return ask(api, "/take-over", player, club=club["club"])


def test_after_30_days_the_longest_standing_member_who_plays_takes_over(api, clock, play, club):
    play("2026-07-14", 4, 0), play("2026-07-14", 3, 0)
    clock.set(f"{LATER}T11:59+02:00")
    assert heirs(api, club) == []
    clock.set(f"{LATER}T12:01+02:00")
    assert heirs(api, club) == [3]
    for player in (2, 4):
        assert take_over(api, club, player).error == (403, "cannot_take_over")
    assert take_over(api, club, 9).error == (403, "not_a_member")
    assert take_over(api, club, 3).status == take_over(api, club, 3).status == 200
    roles = {row["id"]: row["organiser"] for row in table(api, club, 1).json["members"]}
    assert (len(roles), roles[id_of(3)], roles[id_of(1)]) == (4, True, False)
    assert heirs(api, club) == []


@pytest.mark.parametrize("sign_of_life", ["plays", "opens the club"])
def test_an_organiser_who_shows_a_sign_of_life_stays(api, clock, play, club, sign_of_life):
    clock.set("2026-06-20T12:00+02:00")
    if sign_of_life == "plays":
        play("2026-06-20", 1, 0)
    else:
        table(api, club, 1)
    play("2026-07-19", 2, 0)
    assert take_over(api, club, 2).error == (403, "cannot_take_over")
    clock.set("2026-07-20T12:01+02:00")
    assert take_over(api, club, 2).status == 200


def test_a_members_former_link_leads_to_the_club_and_nobody_elses_does(api, club):
    ask(api, "/renew", 1, club=club["club"])
    assert ask(api, "/invitation", 2, invitation=club["invitation"]).json["club"] == club["club"]
    assert join(api, club, 2).status == 200
    assert join(api, club, 9).error == (410, "invitation_renewed")
