"""The local stand-in for the CDN and the gateway: the site and the API on one origin."""

from .local import LocalServer

__all__ = ["LocalServer"]
