"""Defaults that the command shows in its help, apart from the server, which is slow to import."""

from typing import Final

DEFAULT_REQUESTS_PER_SECOND: Final = 500
