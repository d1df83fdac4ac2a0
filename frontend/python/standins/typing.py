"""Stand-in for MicroPython: the names that the engine imports, with no effect."""


class _Anything:
    def __getitem__(self, item: object) -> "_Anything":
        return self

    def __call__(self, *args: object, **kwargs: object) -> "_Anything":
        return self


TYPE_CHECKING = False
Any = Final = Literal = TypeAlias = TypeVar = _Anything()
Protocol = object
