"""Runs the `coinche` command as a user does."""

import subprocess
from contextlib import contextmanager

from harness.local_site import COINCHE, serve_process


def run(*args, stdin=b"", command=COINCHE):
    done = subprocess.run(
        [*command, *map(str, args)], input=stdin, capture_output=True, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def error_line(*args, **options):
    """The one line with which a command fails."""
    status, out, err = run(*args, **options)
    assert status != 0
    assert out == ""
    assert len(err.splitlines()) == 1, err
    return err


@contextmanager
def serve_command(data, *args, **options):
    with serve_process(data, *args, **options) as server:
        yield server.url
