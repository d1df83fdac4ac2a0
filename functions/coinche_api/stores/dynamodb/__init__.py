"""The store of a public site: one DynamoDB table. `items` gives its layout."""

from .store import DynamoStore

__all__ = ["DynamoStore"]
