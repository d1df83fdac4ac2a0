from tests.bots.conftest import classique

__all__ = ["classique"]
