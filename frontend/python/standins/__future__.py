"""Stand-in for MicroPython, which never evaluates annotations anyway."""

annotations = None
