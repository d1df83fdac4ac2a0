import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinche.errors import CoincheError, IllegalMoveError
from coinche.record import record_from_json, record_to_json
from coinche.replay import replay
from tests.support.games import bot_game, seed_number

GAME = bot_game(seed_number(1))

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def test_a_record_survives_its_json():
    assert record_to_json(record_from_json(GAME)) == GAME


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ([], "invalid_record"),
        ({"format": 1}, "invalid_record"),
        (GAME | {"score": 1}, "invalid_record"),
        ({"format": 2, "other": 1}, "unknown_format"),
        (GAME | {"format": True}, "unknown_format"),
        (GAME | {"format": "1"}, "unknown_format"),
        (GAME | {"seed": "0" * 31}, "invalid_seed"),
        (GAME | {"seed": 10**31}, "invalid_seed"),
        (GAME | {"bots": "classique"}, "unknown_bot"),
        (GAME | {"decisions": "pass"}, "invalid_record"),
        (GAME | {"decisions": ["pass"] * 1001}, "too_many_decisions"),
    ],
)
def test_a_bad_record_has_a_code(data, code):
    with pytest.raises(CoincheError) as refusal:
        record_from_json(data)
    assert refusal.value.code == code


@given(field=st.sampled_from(["seed", "bots", "decisions", "extra"]), value=json_values)
def test_a_wrong_value_gets_one_short_printable_line(field, value):
    with pytest.raises(CoincheError) as refusal:
        record_from_json(GAME | {field: [value, 0] if field == "decisions" else value})
    assert refusal.value.message.isprintable()
    assert len(refusal.value.message) < 400


def test_an_illegal_decision_carries_its_index():
    decisions = [*GAME["decisions"][:12], "surcoinche"]
    with pytest.raises(IllegalMoveError) as refusal:
        replay(record_from_json(GAME | {"decisions": decisions}))
    assert refusal.value.index == 12
