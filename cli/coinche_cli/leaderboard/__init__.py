"""`coinche leaderboard`."""

from .command import leaderboard

__all__ = ["leaderboard"]
