"""The server of `coinche serve`, in a thread, so that a test can set its clock."""

import threading
from contextlib import contextmanager

from coinche_cli.server import LocalServer


@contextmanager
def serving(backend, port=0, **options):
    server = LocalServer(backend, host="127.0.0.1", port=port, **options)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield server.url
    finally:
        server.stop()
        thread.join()
