"""Runs the `coinche` command as a user does."""

import re
import subprocess
import sys
from contextlib import contextmanager

COINCHE = [sys.executable, "-m", "coinche_cli"]


def run(*args, stdin=b"", command=COINCHE):
    done = subprocess.run(
        [*command, *map(str, args)], input=stdin, capture_output=True, timeout=120
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def error_line(*args, stdin=b""):
    """The one line with which a command fails."""
    status, out, err = run(*args, stdin=stdin)
    assert status != 0
    assert out == ""
    assert len(err.splitlines()) == 1, err
    return err


@contextmanager
def serve_command(data, *args, command=COINCHE, cwd=None):
    arguments = [*command, "serve", "--port", "0", "--data", str(data), *args]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline()).group()
        finally:
            process.terminate()
