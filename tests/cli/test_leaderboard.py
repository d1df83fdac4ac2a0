"""`coinche leaderboard`, against the real server."""

import csv
import io
import json
import subprocess
from contextlib import closing
from dataclasses import replace

import pytest

from coinche_api.stores.sqlite import SqliteStore
from coinche_api.web.backend import Backend
from coinche_cli.leaderboard import leaderboard
from tests.support.clock import Clock
from tests.support.command import COINCHE, error_line, run
from tests.support.server import serving
from tests.support.site import write_site
from tests.support.stores import BOARD, entry, plainly_sorted

NOON = "2026-06-30T12:00:00+02:00"
TODAY = [entry(n, 1000 + n % 97, "daily/2026-06-30", sent_at=n) for n in range(1, 231)]
FREE = [entry(n, n) for n in range(1, 121)]
YESTERDAY = replace(entry(1, 1540, "daily/2026-06-29"), pseudonym="=1+1", totals=(1020, 480))


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with closing(SqliteStore(tmp_path_factory.mktemp("data") / "scores.sqlite")) as store:
        for each in (*TODAY, *FREE, YESTERDAY):
            store.put(each, replacing=None)
        yield Backend(store=store, clock=Clock(NOON))


@pytest.fixture(scope="module")
def url(backend, tmp_path_factory):
    with serving(backend, site=write_site(tmp_path_factory.mktemp("site"))) as url:
        yield url


@pytest.fixture
def listed(url, backend, capsys):
    def listed(**options):
        leaderboard(url, "json", **options)
        return json.loads(capsys.readouterr().out)

    yield listed
    backend.clock.set(NOON)


def ranks_and_scores(entries):
    return [(rank, score) for rank, _, score in plainly_sorted(entries)]


def test_the_csv_has_a_header_and_every_page_of_today(url):
    status, out, err = run("leaderboard", "--url", url, "--format", "csv")
    assert (status, err) == (0, "")
    assert out.startswith("rank,pseudonym,tag,score,us,them,id,shown_as\n")
    rows = list(csv.DictReader(io.StringIO(out)))
    assert [(int(row["rank"]), int(row["score"])) for row in rows] == ranks_and_scores(TODAY)
    assert {row["pseudonym"] for row in rows} == {each.pseudonym for each in TODAY}


def test_a_spreadsheet_gets_the_same_rows_with_a_mark_and_semicolons(url):
    plain, french = (
        run("leaderboard", "--url", url, "--format", f)[1] for f in ("csv", "spreadsheet")
    )
    assert french.startswith("\ufeffrank;pseudonym;tag;score;us;them;id;shown_as\r\n")
    assert list(csv.reader(io.StringIO(french[1:]), delimiter=";")) == list(
        csv.reader(io.StringIO(plain))
    )


def test_the_table_is_the_default(url):
    assert run("leaderboard", "--url", url, "--date", "2026-06-29")[1].splitlines() == [
        "daily 2026-06-29: 1 player",
        "Rank  Score     Totals  Tag          Pseudonym",
        "   1   1540   1020-480  #0000000000  =1+1",
    ]


@pytest.mark.parametrize(
    "options", [{"board": "free"}, {"month": "2026-06"}, {"level": "Classique-1"}]
)
def test_a_month_or_a_level_means_a_free_board(listed, options):
    board = listed(**options)
    assert f"{board['board']}/{board['level']}/{board['month']}" == BOARD
    assert [(row["rank"], row["score"]) for row in board["entries"]] == ranks_and_scores(FREE)


@pytest.mark.parametrize("limit", [1, 100, 101, 500])
def test_a_limit_keeps_the_top(listed, limit):
    board = listed(limit=limit)
    assert board["players"] == len(TODAY)
    assert [row["rank"] for row in board["entries"]] == [r[0] for r in plainly_sorted(TODAY)][
        :limit
    ]


def test_an_empty_board_is_valid_json(listed):
    assert listed(level="expert")["entries"] == []


@pytest.mark.parametrize(("board", "entries"), [("daily", TODAY), ("free", FREE)])
def test_midnight_does_not_switch_boards(listed, backend, monkeypatch, board, entries):
    def page_then_midnight(*args, page=backend.store.page, **options):
        backend.clock.set("2026-07-01T00:00:01+02:00")
        return page(*args, **options)

    monkeypatch.setattr(backend.store, "page", page_then_midnight)
    assert len(listed(board=board)["entries"]) == len(entries)


def test_a_reader_that_leaves_is_no_error_to_report(url):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COINCHE, "leaderboard", "--url", url], **pipes) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--date", "2026-07-02"], "404: 2026-07-02 has not begun"),
        (["--date", "30/06/2026"], "YYYY-MM-DD"),
        (["--date", "2026-06-29", "--level", "expert"], "--date goes with the daily board"),
        (["--format", "xml"], "'table', 'json', 'csv'"),
    ],
)
def test_a_bad_option_gets_one_line(url, args, cause):
    assert cause in error_line("leaderboard", "--url", url, *args)
