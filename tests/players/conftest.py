from tests.clubs.conftest import api, clock, play, store

__all__ = ["api", "clock", "play", "store"]
