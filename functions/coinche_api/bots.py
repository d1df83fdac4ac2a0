"""The bots as CPython runs them, for the handlers and the command."""

from coinche.bots import Bot, bot_named


def load_bot(name: str) -> Bot:
    return bot_named(name)
