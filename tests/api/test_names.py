import sys
import unicodedata

import pytest

from coinche_api.names import clean_pseudonym
from coinche_cli.failure import printable
from tests.support.games import bot_game, seed_number
from tests.support.names import BRITTANY, REAL_NAMES, WORST_NAMES

# Default_Ignorable_Code_Point, which includes code points that Unicode keeps for the purpose.
IGNORABLE = [
    *(0xAD, 0x34F, 0x61C, 0x115F, 0x1160, 0x17B4, 0x17B5, *range(0x180B, 0x1810)),
    *(*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070), 0x3164),
    *(*range(0xFE00, 0xFE10), 0xFEFF, 0xFFA0, *range(0xFFF0, 0xFFF9), *range(0x1BCA0, 0x1BCA4)),
    *(*range(0x1D173, 0x1D17B), *range(0xE0000, 0xE1000)),
]


def is_accepted(name):
    try:
        clean_pseudonym(name)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("name", REAL_NAMES + WORST_NAMES, ids=ascii)
def test_a_name_is_the_same_in_either_form_and_prints_whole(name):
    for form in ("NFC", "NFD"):
        cleaned = clean_pseudonym(f" {unicodedata.normalize(form, name)}\n")
        assert cleaned == unicodedata.normalize("NFC", name)
    assert printable(name) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "2 to 20") for name in ("", " a ", "e\u0301", "a" * 21, "x" + "\u0301" * 8000)),
        *((f"a{c}b", "or control") for c in "\0\n\t\x1b\x7f\x9b\u2028\ud800\ue000"),
        *((f"a{c}b", "or control") for c in "\u202e\u2067\u200f\u061c\u200b\u00ad\ufeff"),
        *((c * 2, "or control") for c in "\u115f\u1160\u3164\uffa0\u2800\U00013441\U0001d159"),
        ("Zoé" + BRITTANY[1:], "U+E0066"),
        (BRITTANY[:-1], "U+E0066"),
        ("Zo\u200dé", "joins nothing"),
        ("\u200d李雷", "joins nothing"),
        ("李雷\u200c", "joins nothing"),
        ("李\u200d\u200d雷", "joins nothing"),
        ("\ufe0f\ufe0f", "alters nothing"),
        ("a\ufe0f\ufe0f", "alters nothing"),
        ("\u0301a", "on no letter"),
        ("a \u0301", "on no letter"),
        ("x" + "\u0301" * 5, "4 combining marks"),
        ("ế" + "\u0301" * 3, "4 combining marks"),
        ("क" + "\u0951\u0951\u093e" * 3, "4 combining marks"),
        ("ب" + "\u0651\u0651\u200d" * 3 + "ب", "4 combining marks"),
        *((f"a{c}", "too wide") for c in "\ufdfd\u2e3b\ua9c5\U0001242b\u0489\u20dd"),
        *((f"a{c}", "unknown") for c in "\uffff\U0002ffff\U00050000\u2065"),
        ("Zoé #5c1f0a9e7b", "tag"),
        ("Zoé#5C1F 0A9E 7B", "tag"),
        ("Zoé \uff035c1f0a9e7b", "tag"),
        ("Zoé ♯5\u0441lfO\u04309\u04357b", "tag"),
        ("#\ufe0f𝟧𝖼𝟣𝖿𝟢𝖺𝟫𝖾𝟩𝖻", "tag"),  # noqa: RUF001
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_blank_spilling_or_deceptive_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(ValueError, match=cause.replace("+", r"\+")):
        clean_pseudonym(name)


def test_nothing_that_is_drawn_as_nothing_makes_a_name():
    marks = [c for c in range(0x20000) if unicodedata.category(chr(c))[0] in "MZ"]
    assert [hex(c) for c in IGNORABLE + marks if is_accepted(chr(c) * 2)] == []


def test_no_accepted_character_changes_the_direction_of_what_follows():
    overrides = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "S")
    found = [
        c for c in map(chr, range(sys.maxunicode)) if unicodedata.bidirectional(c) in overrides
    ]
    assert len(found) > 9
    assert [c for c in found if is_accepted(f"a{c}b")] == []


@pytest.mark.parametrize("store", ["sqlite"], indirect=True)
def test_the_api_stores_a_real_name_and_refuses_another(api):
    game = bot_game(seed_number(1))
    for name in ("\u3164\u3164", "a\ud800", 12, None):
        assert api.send(game, pseudonym=name).error == (422, "invalid_pseudonym")
    assert api.send(game, pseudonym=f" Zoe\u0301 {BRITTANY}\n").status == 201
    assert api.board(board="free")["entries"][0]["pseudonym"] == f"Zoé {BRITTANY}"
