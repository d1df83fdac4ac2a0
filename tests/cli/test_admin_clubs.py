"""What the operator can do for a club whose organiser cannot."""

from coinche_api.names import HIDDEN_PSEUDONYM
from tests.cli.test_admin import admin, site
from tests.support.clubs import club_of, id_of, join, table

__all__ = ["admin", "site"]


def members(api, club, reader):
    return [
        (row["pseudonym"], row["organiser"]) for row in table(api, club, reader).json["members"]
    ]


def test_the_operator_hands_a_club_over_and_removes_a_member(site, admin):
    api, where = site
    club = club_of(api, 1, 2, 3)
    assert admin("club", "hand-over", club["club"], f"#{id_of(3)[:10]}", *where)[0] == 0
    assert admin("club", "remove", club["club"], id_of(1), *where)[0] == 0
    assert members(api, club, 2) == [("Joueur 2", False), ("Joueur 3", True)]
    assert join(api, club, 1).error == (403, "removed")
    status, out = admin("club", "hand-over", club["club"], id_of(1), *where)
    assert (status, "`club show` lists them" in out) == (1, True)


def test_the_operator_hides_a_member_who_has_no_score(site, admin):
    api, where = site
    club = club_of(api, 1, 2)
    member = admin("club", "show", club["club"], *where)[1].split()[-1]
    assert admin("hide", member, *where)[0] == 0
    assert members(api, club, 1)[1] == (HIDDEN_PSEUDONYM, False)
    assert admin("unhide", member, *where)[0] == 0
    assert members(api, club, 1)[1] == ("Joueur 2", False)
    assert admin("hide", id_of(9), *where)[0] == 1
