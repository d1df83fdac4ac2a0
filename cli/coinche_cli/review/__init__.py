from .command import review

__all__ = ["review"]
