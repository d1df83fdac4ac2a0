"""The auction: calls, contracts, coinche and surcoinche."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from .cards import SUITS, Suit
from .errors import IllegalMoveError, Reason
from .seats import Seat, left_of, side_of

Call: TypeAlias = str

PASS: Final = "pass"
COINCHE: Final = "coinche"
SURCOINCHE: Final = "surcoinche"

LOWEST_BID: Final = 80
HIGHEST_BID: Final = 160
CAPOT: Final = 250
BID_VALUES: Final = (*tuple(range(LOWEST_BID, HIGHEST_BID + 1, 10)), CAPOT)


def bid(value: int, trump: Suit) -> Call:
    return ("capot" if value == CAPOT else str(value)) + trump


BIDS: Final = {bid(value, trump): (value, trump) for value in BID_VALUES for trump in SUITS}
"""The value and trump of each bid."""

_RISING_BIDS: Final = tuple(bid(value, trump) for value in BID_VALUES for trump in SUITS)
CALLS: Final = (PASS, *_RISING_BIDS, COINCHE, SURCOINCHE)


@dataclass(frozen=True, kw_only=True, slots=True)
class Contract:
    value: int
    trump: Suit
    taker: Seat
    stake: int
    """1, then 2 after a coinche and 4 after a surcoinche."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Auction:
    calls: tuple[tuple[Seat, Call], ...]
    contract: Contract | None
    """The standing bid, which is the contract once the auction is over."""
    turn: Seat | None
    """None once the auction is over."""


def open_auction(dealer: Seat) -> Auction:
    return Auction(calls=(), contract=None, turn=left_of(dealer))


def legal_calls(auction: Auction) -> tuple[Call, ...]:
    seat, standing = auction.turn, auction.contract
    if seat is None:
        return ()
    if standing is None:
        return (PASS, *_RISING_BIDS)
    if standing.stake > 1:
        return (PASS, SURCOINCHE)
    higher = _RISING_BIDS[(BID_VALUES.index(standing.value) + 1) * len(SUITS) :]
    coinche = (COINCHE,) if side_of(seat) != side_of(standing.taker) else ()
    return (PASS, *higher, *coinche)


def why_illegal_call(auction: Auction, call: Call) -> Reason:
    """Names the rule broken by a call that `legal_calls` leaves out."""
    standing = auction.contract
    if auction.turn is None:
        return "card_expected"
    if standing is not None and standing.stake > 1:
        return "already_coinched"
    if call == SURCOINCHE:
        return "not_coinched"
    if call == COINCHE:
        return "nothing_to_coinche" if standing is None else "own_side_bid"
    return "bid_too_low"


def make_call(auction: Auction, call: Call) -> Auction:
    seat, standing = auction.turn, auction.contract
    if seat is None or call not in legal_calls(auction):
        raise IllegalMoveError(call, why_illegal_call(auction, call))
    calls = (*auction.calls, (seat, call))

    if call in BIDS:
        value, trump = BIDS[call]
        contract = Contract(value=value, trump=trump, taker=seat, stake=1)
        return Auction(calls=calls, contract=contract, turn=left_of(seat))
    if standing is None:
        return Auction(calls=calls, contract=None, turn=None if len(calls) == 4 else left_of(seat))
    if call == COINCHE:
        return Auction(calls=calls, contract=_at_stake(standing, 2), turn=standing.taker)
    if call == SURCOINCHE:
        return Auction(calls=calls, contract=_at_stake(standing, 4), turn=None)
    # Three passes in a row bring the turn back to the author of the bid.
    is_over = standing.stake > 1 or left_of(seat) == standing.taker
    return Auction(calls=calls, contract=standing, turn=None if is_over else left_of(seat))


def _at_stake(contract: Contract, stake: int) -> Contract:
    return Contract(value=contract.value, trump=contract.trump, taker=contract.taker, stake=stake)
