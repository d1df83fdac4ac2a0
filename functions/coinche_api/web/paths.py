"""Which function a gateway sends each path to. Any other goes to the one that can only read."""

from typing import Final

SEED_PATH: Final = "/api/daily"

# A table is among them since it notes the organiser's visit.
_OF_CLUBS: Final = "join leave merge rename renew remove hand-over take-over close table"
WRITING_PATHS: Final = (
    "/api/scores",
    "/api/erase",
    "/api/pseudonym",
    "/api/clubs",
    *(f"/api/clubs/{name}" for name in _OF_CLUBS.split()),
)
RECALL_PATH: Final = "/api/player/recall"
