"""What a page's files weigh on the wire."""

import brotli
import httpx


def brotli_bytes(site: str, paths: list[str]) -> int:
    with httpx.Client(base_url=site) as client:
        bodies = [client.get(path).content for path in set(paths)]
    return sum(min(len(body), len(brotli.compress(body))) for body in bodies)
