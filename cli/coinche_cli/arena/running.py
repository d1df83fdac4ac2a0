"""Spreads a duel over the cores, and shows its progress."""

import os
import signal
from collections.abc import Callable, Iterable
from multiprocessing import get_context

from rich.console import Console
from rich.progress import track

from .duel import Tables


def run(play: Callable[[int], Tables], count: int, jobs: int | None) -> list[Tables]:
    """The results come in order, so the number of jobs changes no figure."""
    jobs = min(count, jobs or os.cpu_count() or 1)
    if jobs == 1:
        return _collect(map(play, range(count)), count)
    # Each worker has a core to itself: NumPy's own threads would only fight over them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with get_context("spawn").Pool(jobs, initializer=_leave_interrupts_to_parent) as pool:
        return _collect(pool.imap(play, range(count), chunksize=1 + count // 500), count)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _collect(results: Iterable[Tables], count: int) -> list[Tables]:
    console = Console(stderr=True)
    is_hidden = not console.is_terminal
    return list(
        track(results, "Playing", count, console=console, transient=True, disable=is_hidden)
    )
