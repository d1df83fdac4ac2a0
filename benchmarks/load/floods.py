"""The memory and the patience of `coinche serve` under floods. Linux alone gives the peak."""

import asyncio
import json
import random
import re
import resource
import socket
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import httpx

from coinche_cli.limits import MAX_HEAD_BYTES, REQUEST_SECONDS
from coinche_cli.server.site import site_folder
from harness.load.caller import Caller, LoadError, expect_equal
from harness.load.games import play, submission
from harness.local_site import Server, serve_process

_SENDERS: Final = 1000
_MOST_MEGABYTES: Final = 256
_MOST_SECONDS: Final = 6 * REQUEST_SECONDS
_POST: Final = b"POST /api/scores HTTP/1.1\r\nHost: x\r\n"
_BLOCK: Final = b"a" * 0x4000


@dataclass(frozen=True, kw_only=True, slots=True)
class _Flood:
    """Each sender sends `start`, then `piece` again and again until it is answered."""

    start: bytes
    piece: bytes = b""
    pause: float = 0


def run_floods(folder: Path) -> None:
    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * _SENDERS, ceiling), ceiling))
    game = submission(0, play("0" * 32, random.Random(0)), None)
    with serve_process(folder) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        player = Caller(client)
        player.post("scores", game, expecting=(201,))
        print(f"{_SENDERS:,} senders at once. At rest, the server holds {_peak(server)} MB.")
        print(f"{'':<22} peak so far  longest  answers")
        for name, flood in _floods(json.dumps(game).encode()).items():
            answers, longest = asyncio.run(_pour(flood, int(server.url.rpartition(":")[2])))
            told = ", ".join(f"{count} × {answer}" for answer, count in sorted(answers.items()))
            print(f"{name:<22} {_peak(server):8} MB {longest:6.1f} s  {told}")
            player.post("scores", game, expecting=(200,))
        peak = _peak(server)
    expect_equal("the server's log", server.log, [])
    if peak > _MOST_MEGABYTES:
        raise LoadError(f"the server took {peak} MB, more than {_MOST_MEGABYTES}")


def _floods(game: bytes) -> dict[str, _Flood]:
    chunked = _POST + b"Transfer-Encoding: chunked\r\n\r\n"
    padded = _POST + b"A: %b\r\n" % _BLOCK[: MAX_HEAD_BYTES - 200]
    script = next(site_folder().glob("assets/index-*.js")).name.encode()
    download = b"GET /assets/%b HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n" % script
    return {
        "a body of 9 GB": _Flood(start=_POST + b"Content-Length: 9000000000\r\n\r\n", piece=_BLOCK),
        "endless chunks": _Flood(start=chunked, piece=b"4000\r\n%b\r\n" % _BLOCK),
        "an endless URL": _Flood(start=b"GET /", piece=_BLOCK),
        "endless headers": _Flood(start=_POST, piece=b"A: b\r\n" * 2000),
        "a dripping body": _Flood(
            start=padded + b"Content-Length: 16000\r\n\r\n" + _BLOCK[:15000], piece=b"a", pause=1
        ),
        "real games": _Flood(start=_POST + b"Content-Length: %d\r\n\r\n%b" % (len(game), game)),
        "the largest file": _Flood(start=download),
    }


async def _pour(flood: _Flood, port: int) -> tuple[Counter[str], float]:
    """How each sender was answered, and the longest that one waited."""
    try:
        async with asyncio.timeout(_MOST_SECONDS):
            ends = await asyncio.gather(*(_send(flood, port) for _ in range(_SENDERS)))
    except TimeoutError:
        raise LoadError(f"a sender was still connected after {_MOST_SECONDS} s") from None
    return Counter(answer for answer, _ in ends), max(seconds for _, seconds in ends)


async def _send(flood: _Flood, port: int) -> tuple[str, float]:
    line, began = b"", time.perf_counter()
    # Not through asyncio, which would open every connection before it wrote to any.
    with socket.create_connection(("127.0.0.1", port)) as sender, suppress(ConnectionError):
        sender.sendall(flood.start)
        sender.setblocking(False)
        writing = asyncio.create_task(_keep_writing(sender, flood))
        try:
            line = await asyncio.get_running_loop().sock_recv(sender, len("HTTP/1.1 200"))
        finally:
            writing.cancel()
            await asyncio.wait([writing])
    return line[-3:].decode() or "cut off", time.perf_counter() - began


async def _keep_writing(sender: socket.socket, flood: _Flood) -> None:
    with suppress(ConnectionError):
        while flood.piece:
            await asyncio.sleep(flood.pause)
            await asyncio.get_running_loop().sock_sendall(sender, flood.piece)


def _peak(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) // 1024
