"""What the page and the coach may ask of any generation's conventions."""

from collections.abc import Callable
from dataclasses import dataclass

from ...bidding import Auction
from .assets import Assets


@dataclass(frozen=True, kw_only=True, slots=True)
class BiddingSystem:
    promises_of: Callable[[Auction], list[tuple[str, int]]]
    """For each call, the convention that it falls under, and its value or its count."""
    can_open: Callable[[Assets, int], bool]
    can_surcoinche: Callable[[Assets], bool]
