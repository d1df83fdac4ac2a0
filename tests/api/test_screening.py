"""Names that a public board does not show."""

from dataclasses import replace

import pytest

from coinche_api.moderation.names import NameScreen
from coinche_api.moderation.rules import KEPT_FOR, change_rules
from coinche_api.names import HIDDEN_PSEUDONYM, clean_pseudonym
from tests.support.clubs import ask, create, key_of, table
from tests.support.games import bot_game, seed_number

GAME = bot_game(seed_number(1))


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Gros con",
            "CONNARD",
            "Enculé",
            "les salopes",
            "p.u.t.e",
            "c0nn4rd",
            "saaalope",
            "pute75",
        ),
        *(
            "GrosConnard",
            "$alope",
            "s\u0430l\u043epe",
            "fils_de_pute",
            "filsdepute",
            "Nique ta mère",
        ),
        *("Sale Arabe", "H1tler", "www.triche", "casino.com", "jeu point fr", "http://x", "t.me/x"),
        *("Admin", "Modérateur", "Coinche officiel", "Pseudo masqué", "pique-nique de cons"),
    ],
)
def test_a_listed_word_is_found_through_its_disguises(name):
    assert NameScreen().hides(name)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Constance",
            "Député",
            "Monique",
            "Pique-nique",
            "Pique-nique les amis",
            "Dispute",
            "Conan",
        ),
        *(
            "Salomé",
            "Habite ici",
            "Leçon",
            "Maçon",
            "Falcon 9",
            "J.P. Dupont",
            "P. D.",
            "Badminton",
        ),
        *(
            "Mort aux atouts",
            "Dix de der",
            "Capot",
            "Jean.Francois",
            "St. Comte",
            "Joueur 1",
            "Zoé 🌾",
        ),
    ],
)
def test_a_name_that_only_holds_its_letters_passes(name):
    assert not NameScreen().hides(name)


@pytest.mark.parametrize(
    "name", ["Club #2026-2027", "#1 de la belote", "#10 de la belote", "#2026-27 les as"]
)
def test_a_number_after_a_hash_sign_is_no_tag(name):
    assert clean_pseudonym(name) == name


@pytest.mark.parametrize(
    ("word", "hidden", "shown"),
    [
        ("w00t", ["W00T", "le w00t 2", "Woot", "wooot"], ["WT", "W. T.", "w00ten"]),
        ("88", ["Jo88", "88"], ["Né en 1988"]),
        ("69 lover", ["69_Lover", "69lover"], ["Lover", "169 lover"]),
        ("a$$", ["A$$"], ["a", "as"]),
        ("r4", ["R4"], ["Râ"]),
        ("🍆", ["Jo🍆🍆"], ["Jo"]),
    ],
)
def test_an_added_word_is_found_with_its_digits_and_not_without(word, hidden, shown):
    assert list(filter(NameScreen(added=[word]).hides, hidden + shown)) == hidden


def test_an_allowed_word_with_digits_lets_nothing_else_through():
    screen = NameScreen(allowed=["con 3000", "club33 fr", "b1te"])
    hidden = ["Gros con", "Con 3000 salope", "club.fr", "bite"]
    assert list(filter(screen.hides, [*hidden, "Con-3000", "club33.fr", "B1te"])) == hidden


def test_the_score_stands_and_its_player_is_told(api):
    assert api.send(GAME, 1, pseudonym="Gros con").json["hidden"] is True
    assert "hidden" not in api.send(GAME, 2, pseudonym="Constance").json
    assert [row["pseudonym"] for row in api.board(board="free")["entries"]] == [
        HIDDEN_PSEUDONYM,
        "Constance",
    ]
    own = api.post("/api/standing", {"player_key": key_of(1), "board": "free"}).json["entry"]
    assert (own["pseudonym"], own["rank"]) == (HIDDEN_PSEUDONYM, 1)
    for name, is_hidden in [("Admin", True), ("Zoé", False)]:
        renamed = api.post("/api/pseudonym", {"player_key": key_of(1), "pseudonym": name})
        assert renamed.json["hidden"] is is_hidden
    assert api.board(board="free")["entries"][0]["pseudonym"] == "Zoé"


def test_clubs_are_screened_too(api):
    club = create(api, name="Les connards").json
    joined = ask(api, "/join", 2, invitation=club["invitation"], pseudonym="casino.com").json
    preview = ask(api, "/invitation", 3, invitation=club["invitation"]).json
    shown = table(api, club, 1).json
    assert {each["name"] for each in (club, joined, preview, shown)} == {"Nom masqué"}
    assert [row["pseudonym"] for row in shown["members"]] == ["Joueur 1", HIDDEN_PSEUDONYM]


def test_the_operators_words_reach_stored_names_within_seconds(api, store, clock):
    for player, name in enumerate(["Jean Nègre", "Tricheur"]):
        api.send(GAME, player, pseudonym=name)
    change_rules(
        store, lambda rules: replace(rules, added_words=["tricheur"], allowed_words=["jean negre"])
    )
    clock.now += KEPT_FOR
    assert [row["pseudonym"] for row in api.board(board="free")["entries"]] == [
        "Jean Nègre",
        HIDDEN_PSEUDONYM,
    ]
