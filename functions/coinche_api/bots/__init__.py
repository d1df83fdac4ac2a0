"""The bots as CPython runs them, for the handlers and the command."""

from functools import cache
from importlib.resources import files

from coinche.bots import bot_named
from coinche.bots.choice import Bot
from coinche.bots.network.kernel import Kernel


def load_bot(name: str) -> Bot:
    return bot_named(name, load_kernel)


@cache
def load_kernel(weights: str) -> Kernel:
    # NumPy is slow to import, and a `classique` game does without it.
    from .network import Networks

    return Networks((files("coinche.bots") / "weights" / weights).read_bytes())
