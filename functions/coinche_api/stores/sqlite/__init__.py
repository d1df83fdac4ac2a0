"""The embedded store of `coinche serve`: one SQLite file. `schema` gives its layout."""

# Every name, imports included: released programs find them here.
from .. import AllowanceSpentError as AllowanceSpentError
from .store import *  # noqa: F403
