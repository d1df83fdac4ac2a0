from datetime import UTC, datetime, timedelta


class Clock:
    """A clock that a test sets. Each reading is a millisecond later, so that order is kept."""

    def __init__(self, moment="2026-06-15T12:00:00+02:00"):
        self.set(moment)

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).astimezone(UTC)

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now
