"""The clubs' routes that a gateway must send to the function that writes."""

from typing import Final

_CHANGES: Final = ("join", "leave", "merge", "rename", "renew", "remove", "hand-over", "close")
WRITING_PATHS: Final = ("/api/clubs", *(f"/api/clubs/{change}" for change in _CHANGES))
