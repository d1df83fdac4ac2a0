"""How a command fails, and how it prints text that is not its own."""


class CommandError(Exception):
    """Printed as one line on standard error, with a non-zero exit and no traceback."""


def printable(text: str) -> str:
    """Other people's text, as one line that cannot drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
