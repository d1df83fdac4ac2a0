"""A loopback relay with a phone's bandwidth and latency.

The browser's own throttling misses workers and service workers, which fetch most of the bytes.
"""

import asyncio
import threading
import time
from urllib.parse import urlsplit

_CHUNK = 8192


class SlowLink:
    def __init__(self, target: str, *, bits_per_second: int, round_trip: float) -> None:
        self._port = urlsplit(target).port
        self._seconds_per_byte = 8 / bits_per_second
        self._round_trip = round_trip
        self._free_at = 0.0
        loop = asyncio.new_event_loop()
        threading.Thread(target=loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._relay, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, loop).result()
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    async def _relay(self, asked: asyncio.StreamReader, answers: asyncio.StreamWriter) -> None:
        answered, questions = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._upstream(asked, questions),
            self._downstream(answered, answers),
            return_exceptions=True,
        )

    async def _upstream(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        while chunk := await source.read(_CHUNK):
            await asyncio.sleep(self._round_trip)
            sink.write(chunk)
        sink.close()

    async def _downstream(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        while chunk := await source.read(_CHUNK):
            # All connections share the one link.
            self._free_at = (
                max(self._free_at, time.monotonic()) + len(chunk) * self._seconds_per_byte
            )
            await asyncio.sleep(self._free_at - time.monotonic())
            sink.write(chunk)
        sink.close()
