"""The embedded store of `coinche serve`: one SQLite file. `schema` gives its layout."""

from .store import SqliteStore

__all__ = ["SqliteStore"]
