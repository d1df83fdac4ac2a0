"""How a command fails."""


class CommandError(Exception):
    """Printed as one line on standard error, with a non-zero exit and no traceback."""
