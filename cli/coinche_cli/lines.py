"""Splits a byte stream into lines as they arrive, whatever its encoding and line ends."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Final

_CHUNK: Final = 64 * 1024


def read_lines(stream: io.BufferedIOBase, longest: int) -> Iterator[str]:
    """A line over `longest` is cut just past it, so that memory stays bounded."""
    pending = ""
    for text in _decode(stream):
        *whole, pending = re.split(r"[\r\n]", pending + text)
        yield from (line[: longest + 1] for line in whole)
        pending = pending[: longest + 1]
    yield pending


def _decode(stream: io.BufferedIOBase) -> Iterator[str]:
    # Four bytes tell the encoding, but a peer waiting for an answer may have sent a shorter line.
    head = b""
    while len(head) < 4 and b"\n" not in head and (chunk := stream.read1(_CHUNK)):
        head += chunk
    decoder = codecs.getincrementaldecoder(json.detect_encoding(head))(errors="replace")
    yield decoder.decode(head)
    while chunk := stream.read1(_CHUNK):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)
