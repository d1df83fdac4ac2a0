"""The HTTP API. Start at `handlers`; each other package is one subject."""
