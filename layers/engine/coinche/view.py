"""What one seat may see. Bots and the page are given nothing else."""

from dataclasses import dataclass

from .bidding import Auction
from .cards import Cards
from .deal import Deal, Move
from .seats import Pair, Seat
from .tricks import Trick


@dataclass(frozen=True, kw_only=True, slots=True)
class View:
    seat: Seat
    hand: Cards
    dealer: Seat
    auction: Auction
    tricks: tuple[Trick, ...]
    trick: Trick
    belote: Seat | None
    """Who has announced the belote."""
    totals: Pair
    """The game's totals before this deal."""
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""


def view_of(deal: Deal, seat: Seat, totals: Pair) -> View:
    # Each field is listed, so that a secret added to `Deal` stays out.
    return View(
        seat=seat,
        hand=deal.hands[seat],
        dealer=deal.dealer,
        auction=deal.auction,
        tricks=deal.tricks,
        trick=deal.trick,
        belote=deal.belote,
        totals=totals,
        legal=deal.legal if deal.turn == seat else (),
    )
