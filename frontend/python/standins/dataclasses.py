"""Stand-in for MicroPython: keyword-only values that compare by their fields.

It checks nothing. CPython and mypy do that on the same code.
"""

from typing import Any


def dataclass(**options: bool) -> Any:
    def decorate(cls: Any) -> Any:
        # Copied onto each instance, or `==` would tell a default from the same value given.
        defaults = [
            (name, value)
            for name, value in cls.__dict__.items()
            if not name.startswith("_") and not callable(value) and type(value) is not property
        ]

        def initialise(self: Any, **fields: object) -> None:
            for name, value in defaults:
                setattr(self, name, value)
            for name, value in fields.items():
                setattr(self, name, value)

        cls.__init__ = initialise
        cls.__eq__ = lambda self, other: type(other) is cls and self.__dict__ == other.__dict__
        return cls

    return decorate


def replace(value: Any, **changes: object) -> Any:
    fields = dict(value.__dict__)
    fields.update(changes)
    return type(value)(**fields)
