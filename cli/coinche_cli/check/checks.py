"""What a well-deployed site does. Each check returns what it saw, or raises `CheckError`."""

import re
import secrets
from datetime import timedelta
from typing import Final
from urllib.parse import urljoin

from coinche.errors import quoted
from coinche.record import Record, record_to_json
from coinche_api.backend import system_clock
from coinche_api.models import Challenge, Failure, Leaderboard

from ..server.headers import SECURITY_HEADERS
from .site import CheckError, LiveSite, Reply, expect

_FILE_NAME: Final = re.compile(rb"""["'`](\.{0,2}/?\w[\w./-]{0,200}\.(?:js|wasm))["'`]""")
_MOST_SCRIPTS: Final = 40
_CLOCK_TOLERANCE: Final = timedelta(minutes=2)
_LONGEST_BOARD_CACHE: Final = 10


def page(site: LiveSite) -> str:
    reply = site.fetch("/")
    reply.expect_in("Content-Type", "text/html")
    reply.expect_in("Cache-Control", "no-cache")
    return "HTML, revalidated on each visit"


def headers(site: LiveSite) -> str:
    reply = site.fetch("/")
    for name, value in SECURITY_HEADERS.items():
        sent = reply.header(name)
        expect(sent == value, f"{name} is {quoted(sent)}, unlike this version's")
    if site.origin.scheme == "https":
        reply.expect_in("Strict-Transport-Security", "max-age=")
    return "the content security policy and the other security headers"


def wasm(site: LiveSite) -> str:
    reply = site.fetch(_wasm_path(site))
    expect(reply.content.startswith(b"\0asm"), f"{reply.path} is not WebAssembly")
    reply.expect_in("Content-Type", "application/wasm")
    reply.expect_in("Cache-Control", "max-age=31536000")
    expect(reply.header("Content-Encoding"), f"{reply.path} is not compressed")
    return f"{reply.path}, {reply.header('Content-Encoding')}, cached for a year"


def seed(site: LiveSite) -> str:
    reply = site.fetch("/api/daily")
    day = reply.parsed(Challenge)
    reply.expect_in("Access-Control-Allow-Origin", "*")
    # The page tells the time in this way, so a wrong max-age or Age would mislead it too.
    now = day.ends_at - timedelta(seconds=_max_age(reply)) + _age(reply)
    drift = abs(now - system_clock())
    problem = f"by this computer's clock, the seed's cache ends {drift} away from midnight in Paris"
    expect(drift < _CLOCK_TOLERANCE, problem)
    return f"{day.date} against {day.bots}, cached until midnight"


def boards(site: LiveSite) -> str:
    players = []
    for query in ("board=daily", "board=free&limit=1"):
        reply = site.fetch(f"/api/leaderboard?{query}")
        players.append(reply.parsed(Leaderboard).players)
        reply.expect_in("Access-Control-Allow-Origin", "*")
        expect(_max_age(reply) <= _LONGEST_BOARD_CACHE, f"{reply.path} is cached for too long")
    # Two empty boards look alike. A cache that drops the query would answer this one too.
    site.fetch("/api/leaderboard?board=free&limit=0", status=422).parsed(Failure)
    return "players: {} today, {} in free play; each query has its own answer".format(*players)


def refusal(site: LiveSite) -> str:
    day = site.fetch("/api/daily").parsed(Challenge)
    game = record_to_json(Record(seed=day.seed, bots=day.bots, decisions=()))
    # All is valid but the game, which has no move: only a replay can refuse it.
    body = {"pseudonym": "check", "player_key": secrets.token_hex(16), "date": str(day.date)}
    reply = site.fetch("/api/scores", post={**body, "game": game}, status=422)
    code = reply.parsed(Failure).error.code
    expect(code == "unfinished_game", f"an unfinished game was refused as {quoted(code)}")
    return "an unfinished game is replayed and refused"


CHECKS: Final = {each.__name__: each for each in (page, headers, wasm, seed, boards, refusal)}


def _wasm_path(site: LiveSite) -> str:
    """Its name has a hash, so it is found as a browser finds it: from script to script."""
    paths = ["/"]
    for path in paths:
        try:
            content = site.fetch(path).content
        except CheckError:
            continue  # Not every name in a script is a file of the site.
        for name in map(bytes.decode, _FILE_NAME.findall(content)):
            found = urljoin("/" if name.startswith("assets/") else path, name)
            if found.endswith(".wasm"):
                # A library also names its wasm file as it was before the build.
                if "/" in name or "-" in name:
                    return found
            elif found not in paths and len(paths) < _MOST_SCRIPTS:
                paths.append(found)
    raise CheckError("no script of the page names a .wasm file")


def _max_age(reply: Reply) -> int:
    found = re.search(r"max-age=([0-9]{1,9})", reply.header("Cache-Control"))
    if found is None:
        raise CheckError(f"{reply.path}: Cache-Control has no max-age")
    return int(found[1])


def _age(reply: Reply) -> timedelta:
    age = reply.header("Age") or "0"
    expect(re.fullmatch("[0-9]{1,9}", age), f"{reply.path}: Age is {quoted(age)}")
    return timedelta(seconds=int(age))
