"""What the handlers read is taken or refused with its cause, and never becomes a 500."""

import base64
import ipaddress
import struct
import unicodedata
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinche_api.boards import day_of_board
from coinche_api.bots.network import MAGIC, Networks
from coinche_api.names import clean_pseudonym
from coinche_api.scores.entry_ids import cursor_after, entry_id, read_cursor, read_entry_id
from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.addresses import allowance_of
from coinche_api.web.backend import Backend
from coinche_cli.failure import printable
from tests.fuzz.inputs import assert_one_clear_line, fuzzing, saved, spliced, texts
from tests.support.api import Api, gateway_event
from tests.support.clock import Clock
from tests.support.games import bot_game, seed_number
from tests.support.names import REAL_NAMES
from tests.support.stores import entry

KEY = {"player_key": "ab" * 16}
BODIES = {
    "/api/scores": KEY | {"pseudonym": "Zoé", "game": bot_game(seed_number(1)), "date": None},
    "/api/standing": KEY | {"board": "free", "month": "2026-06", "level": "classique"},
    "/api/field": KEY | {"date": "2026-06-13"},
    "/api/erase": KEY | {"pause_scores": False},
    "/api/pseudonym": KEY | {"pseudonym": "Zoé"},
    "/api/clubs": KEY | {"pseudonym": "Zoé", "name": "Café du coin"},
    "/api/clubs/join": KEY | {"pseudonym": "Zoé", "invitation": "ab" * 24},
    "/api/clubs/table": KEY | {"club": "ab" * 8, "month": "2026-06"},
    "/api/clubs/merge": KEY | {"former_key": "cd" * 16, "leave": ["ab" * 8]},
}
ENTRY = entry(1, 1540, "daily/2026-06-13", sent_at=1_781_500_000_000_000)
CDN = Backend(store=None, origin_secret="s3cret")
# One network: a layer of eight inputs and two outputs, then one of two and one.
WEIGHTS = MAGIC + struct.pack("<BB HH4i16x HH2i2x", 1, 2, 8, 2, 5, 5, 9, 9, 2, 1, 5, 9)


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with closing(SqliteStore(tmp_path_factory.mktemp("fuzz") / "scores.sqlite")) as store:
        store.put(ENTRY, replacing=None)
        yield Api(Backend(store=store, clock=Clock(), scores_per_hour=0))


def forged(token):
    """A token damaged as it is, or under its base 64, as someone who had decoded it would."""
    plain = base64.urlsafe_b64decode(token + "==")
    noise = st.binary(max_size=3) | st.text("0123456789|/-", max_size=20).map(str.encode)
    inside = spliced(plain, noise).map(lambda b: base64.urlsafe_b64encode(b).decode().rstrip("="))
    return inside | spliced(token, texts)


def assert_is_no_fault(answer):
    assert answer.status < 500
    if answer.status >= 400:
        assert_one_clear_line(answer.message)


@pytest.mark.parametrize("path", BODIES)
@fuzzing(40)
@given(data=st.data())
def test_bodies(api, path, data):
    assert_is_no_fault(api.post(path, data.draw(saved(BODIES[path]))))


@fuzzing(80)
@given(cursor=forged(cursor_after(ENTRY)))
def test_cursors(api, cursor):
    answer = api.get("/api/leaderboard", date="2026-06-13", cursor=cursor)
    assert_is_no_fault(answer)
    if answer.status == 200:
        assert read_cursor(cursor)[0] == ENTRY.board


@fuzzing(80)
@given(token=forged(entry_id(ENTRY)))
def test_entry_ids(api, token):
    is_known = read_entry_id(token) == (ENTRY.board, ENTRY.player)
    assert is_known == (token == entry_id(ENTRY))
    if key := read_entry_id(token):
        assert day_of_board(key[0]) or key[0].startswith("free/")
    answer = api.get("/api/record", id=token)
    assert_is_no_fault(answer)
    assert (answer.status == 200) == is_known


@fuzzing(100)
@given(st.sampled_from(REAL_NAMES).flatmap(lambda name: spliced(name, st.text(max_size=2))))
def test_pseudonyms(text):
    try:
        name = clean_pseudonym(text)
    except ValueError as error:
        assert_one_clear_line(str(error))
    else:
        assert clean_pseudonym(unicodedata.normalize("NFD", name)) == name == printable(name)
        assert unicodedata.category(name[0])[0] in "LNPS" or ord(name[0]) >= 0x1F000


def holder_of(viewer):
    event = gateway_event("POST", "/api/scores", headers={"cloudfront-viewer-address": viewer})
    return allowance_of(CDN, event, Clock()()).holder


@fuzzing(60)
@given(st.ip_addresses(), st.data())
def test_viewer_addresses(address, data):
    damaged = data.draw(spliced(f"{address}:443", texts | st.text(":.[]%f0", max_size=4)))
    assert len(bytes.fromhex(holder_of(damaged))) == 16
    other_form = f"::ffff:{address}" if address.version == 4 else f"[{address.exploded}]"
    assert holder_of(f"{other_form}:1") == holder_of(f"{address}:443")
    stranger = ipaddress.ip_address(int(address) ^ (1 << address.max_prefixlen - 1))
    assert holder_of(f"{stranger}:443") != holder_of(f"{address}:443")


@fuzzing(80)
@given(spliced(WEIGHTS, st.binary(max_size=4)))
def test_weights(content):
    try:
        Networks(content)
    except ValueError as error:
        assert "weights file" in str(error)  # noqa: PT017
        assert content != WEIGHTS
    else:
        with pytest.raises(ValueError, match="weights file"):
            Networks(content[:-1])
