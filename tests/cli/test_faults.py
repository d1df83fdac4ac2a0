"""`coinche serve` through crashes, a full disk and bad files: an acknowledged score is kept."""

import os
import resource
import signal
import sqlite3
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import pytest

from coinche_api.stores import StoreUnavailableError
from coinche_api.stores.sqlite import database
from coinche_api.web.backend import Backend
from coinche_cli.failure import CommandError
from coinche_cli.storage import STORE_FILE, address_key, open_folder, open_folder_to_serve
from harness.local_site import COINCHE, serve_process
from tests.support.command import error_line
from tests.support.games import bot_game
from tests.support.server import serving
from tests.support.site import write_site
from tests.support.stores import BOARD, entry

NO_CAP = ("--scores-per-hour", "0")
JOURNAL = f"{STORE_FILE}-journal"
MOST_PLAYERS = 100

# The kernel ends this server at the write that would make its file grow, halfway through a commit.
DYING_AT_A_SIZE = """
import resource, signal, sys
from coinche_cli.main import main
size = int(sys.argv.pop(1))
sys.dont_write_bytecode = True
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
sys.exit(main())
"""
# Root may write anywhere, unless it gives that up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


class Players:
    """Numbered players, who all send the same game of the day."""

    def __init__(self, url):
        self._client = httpx.Client(timeout=60)
        day = self._client.get(f"{url}/api/daily").json()
        self._date, self._game = day["date"], bot_game(day["seed"], day["bots"])
        self.acknowledged = set()

    def send(self, url, number):
        body = {"pseudonym": f"n{number}", "player_key": f"{number:032x}", "game": self._game}
        answer = self._client.post(f"{url}/api/scores", json=body | {"date": self._date})
        if answer.is_success:
            self.acknowledged.add(number)
        return answer

    def listed(self, url):
        query = {"date": self._date, "limit": MOST_PLAYERS}
        board = self._client.get(f"{url}/api/leaderboard", params=query).json()
        assert board["players"] == len(board["entries"])
        return {int(row["pseudonym"][1:]) for row in board["entries"]}

    def counted(self, data):
        """The values of the day's counters, which all have every player's game once."""
        with closing(open_folder(data)) as store:
            return set(store.field(f"daily/{self._date}").values())


@pytest.fixture
def data(tmp_path):
    """A folder in which a server has been, and left no score."""
    open_folder(tmp_path / "data").close()
    address_key(tmp_path / "data")
    return tmp_path / "data"


@contextmanager
def restarted(data):
    """In a thread, which is quicker."""
    site = data.with_name("site")
    with (
        closing(open_folder_to_serve(data)) as store,
        serving(
            Backend(store=store, address_key=address_key(data), scores_per_hour=0),
            site=site if site.exists() else write_site(site),
        ) as url,
    ):
        yield url


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def size_of_store(data):
    return (data / STORE_FILE).stat().st_size


def test_a_kill_amid_writes_loses_no_acknowledged_score(data):
    under_way = threading.Event()
    with serve_process(data, *NO_CAP) as server, ThreadPoolExecutor(4) as pool:
        players = Players(server.url)

        def send(number):
            with suppress(httpx.TransportError):
                players.send(server.url, number)
            if number >= 8:
                under_way.set()

        sending = [pool.submit(send, number) for number in range(MOST_PLAYERS)]
        under_way.wait()
        while not (data / JOURNAL).exists() and not sending[-1].done():
            os.sched_yield()
        server.process.kill()
    with restarted(data) as url:
        listed = players.listed(url)
        assert listed >= players.acknowledged > set()
        assert players.counted(data) == {len(listed)}


def test_a_death_halfway_through_a_commit_is_undone_at_the_next_start(data):
    dying = [sys.executable, "-c", DYING_AT_A_SIZE, str(size_of_store(data))]
    with serve_process(data, *NO_CAP, command=dying) as server:
        players = Players(server.url)
        with suppress(httpx.TransportError):
            for number in range(MOST_PLAYERS):
                committed = (data / STORE_FILE).read_bytes()
                players.send(server.url, number)
    assert server.process.returncode == -signal.SIGXFSZ
    assert (data / STORE_FILE).read_bytes() != committed
    with restarted(data) as url:
        assert players.listed(url) == players.acknowledged == set(range(number)) > set()
        assert players.send(url, number).status_code == 201
        assert players.counted(data) == {number + 1}


def test_a_full_disk_gives_503_keeps_the_boards_and_heals_by_itself(data, caplog):
    with ExitStack() as disk:
        disk.enter_context(files_limited_to(size_of_store(data)))
        with restarted(data) as url:
            players = Players(url)
            answers = (players.send(url, number) for number in range(MOST_PLAYERS))
            refused = next(answer for answer in answers if answer.status_code != 201)
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "store_unavailable")
        assert "Retry-After" in refused.headers
        [logged] = [record.cause for record in caplog.records if record.name == "coinche"]
        assert "disk" in logged
        assert "Traceback" not in logged

        with restarted(data) as url:
            unlucky = len(players.acknowledged)
            assert players.send(url, unlucky).status_code == 503
            assert players.send(url, 0).status_code == 200
            assert players.listed(url) == set(range(unlucky))
            disk.close()
            assert players.send(url, unlucky).status_code == 201
            assert players.counted(data) == {unlucky + 1}


def test_a_first_start_on_a_full_disk_is_named_and_spoils_nothing(tmp_path):
    with files_limited_to(10):
        with pytest.raises(CommandError, match=rf"cannot open .*{STORE_FILE}: disk"):
            open_folder_to_serve(tmp_path / "data")
        with pytest.raises(CommandError, match="as the data folder: File too large"):
            address_key(tmp_path / "data")
    with restarted(tmp_path / "data") as url:
        assert Players(url).send(url, 0).status_code == 201


def test_two_servers_started_together_on_one_folder_share_their_day_and_scores(tmp_path):
    data = tmp_path / "data"
    with ThreadPoolExecutor(16) as pool, ExitStack() as servers:
        started = pool.map(servers.enter_context, [serve_process(data, *NO_CAP) for _ in range(2)])
        urls = [server.url for server in started]
        players, _ = pool.map(Players, urls)
        answers = pool.map(players.send, urls * 12, sorted([0, 1, 2] * 8))
        assert Counter(answer.status_code for answer in answers) == {201: 3, 200: 21}
        assert [players.listed(url) for url in urls] == [{0, 1, 2}] * 2
    assert players.counted(data) == {3}


def test_a_file_that_another_program_keeps_locked_gives_503_until_it_lets_go(data, monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0)
    with restarted(data) as url, closing(sqlite3.connect(data / STORE_FILE)) as other:
        players = Players(url)
        # A reader lets the write begin, and stops its commit.
        other.executescript("BEGIN; SELECT * FROM days")
        assert players.send(url, 0).status_code == 503
        other.rollback()
        assert players.send(url, 0).status_code == 201


@pytest.mark.parametrize("name", [".", STORE_FILE])
def test_a_read_only_folder_or_file_is_named(data, name):
    (data / name).chmod(0o500)
    line = error_line("serve", "--port", 0, "--data", data, command=[*UNPRIVILEGED, *COINCHE])
    assert line == f"coinche: cannot keep scores in {data / name}: it is read-only\n"


def test_a_file_in_place_of_the_folder_is_named(data):
    with pytest.raises(CommandError, match="as the data folder"):
        open_folder_to_serve(data / STORE_FILE)


@pytest.mark.parametrize(
    ("spoiled", "cause"),
    [
        pytest.param(lambda sound: b"Some text. " * 20, "not a database", id="text"),
        pytest.param(lambda sound: sound[: len(sound) // 2], "malformed", id="cut short"),
        pytest.param(lambda sound: sound[:-4096] + bytes(4096), "damaged|malformed", id="a page"),
        pytest.param(lambda sound: sound[:68] + b"ELSE" + sound[72:], "another", id="not ours"),
    ],
)
def test_a_damaged_file_is_refused_untouched(data, spoiled, cause):
    path = data / STORE_FILE
    content = spoiled(path.read_bytes())
    path.write_bytes(content)
    with pytest.raises(CommandError, match=f"cannot open .*{STORE_FILE}: .*({cause})"):
        open_folder_to_serve(data)
    assert path.read_bytes() == content


def test_a_damaged_record_is_the_stores_fault_and_not_the_senders(data):
    with closing(open_folder(data)) as store:
        store.put(entry(1, 10), replacing=None)
    path = data / STORE_FILE
    path.write_bytes(path.read_bytes().replace(b'"seed"', b'"s3ed"'))
    with closing(open_folder(data)) as store, pytest.raises(StoreUnavailableError, match="damaged"):
        store.entry(BOARD, entry(1, 10).player)


def test_an_emptied_address_key_is_never_used(data):
    (data / "address.key").write_bytes(b"")
    with pytest.raises(CommandError, match=r"address\.key is damaged"):
        address_key(data)
