"""Whose address a request counts under, when no proxy is named."""

import pytest

from coinche_cli.server.forwarded import Forwarded


def address_of(peer, server, forwarded):
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    headers = [(b"x-forwarded-for", each.encode()) for each in forwarded]
    scope = {"type": "http", "client": (peer, 1), "server": (server, 8000), "headers": headers}
    # Nothing in it waits, so one step runs it all.
    with pytest.raises(StopIteration):
        Forwarded(app, None)(scope, None, None).send(None)
    return seen[0]


@pytest.mark.parametrize("own", ["127.0.0.1", "::1", "192.0.2.10"])
def test_a_proxy_on_this_machine_is_believed_for_the_last_address_alone(own):
    assert address_of(own, own, []) == own
    assert address_of(own, own, ["203.0.113.9, 198.51.100.1"]) == "198.51.100.1"
    assert address_of(own, own, ["203.0.113.9", "2001:db8::1"]) == "2001:db8::1"
    assert address_of(own, own, ["203.0.113.9, 127.0.0.1"]) == "127.0.0.1"


@pytest.mark.parametrize("forged", ["203.0.113.9", "203.0.113.9, 127.0.0.1", "192.0.2.10"])
def test_a_caller_from_another_machine_gains_nothing_by_the_header(forged):
    assert address_of("192.0.2.11", "192.0.2.10", [forged]) == "192.0.2.11"
