"""One deal, as a value: a move gives a new deal or an error."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from .bidding import CALLS, Auction, Contract, legal_calls, make_call, open_auction
from .cards import DECK, Card, belote_cards, has_belote, in_deck_order
from .dealing import Hands
from .errors import IllegalMoveError, MalformedMoveError
from .scoring import TRICKS_PER_DEAL, Count, count_deal, tally_of
from .seats import Pair, Seat, left_of
from .tricks import Trick, add_card, empty_trick, legal_cards, next_player, why_illegal_card

Move: TypeAlias = str
"""A call or a card."""

_CALLS: Final = frozenset(CALLS)
_CARDS: Final = frozenset(DECK)


@dataclass(frozen=True, kw_only=True, slots=True)
class Deal:
    dealer: Seat
    dealt: Hands
    """The hands as they were dealt."""
    hands: Hands
    """The cards still held, in deck order, so that the order of dealing decides nothing."""
    auction: Auction
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    belote: Seat | None
    """Who has announced the belote."""
    turn: Seat | None
    """None once the deal is over."""
    legal: tuple[Move, ...]


def new_deal(dealt: Hands, dealer: Seat) -> Deal:
    hands = tuple(in_deck_order(hand) for hand in dealt)
    return _before_play(dealer, dealt, hands, open_auction(dealer))


def well_formed(move: object) -> Move:
    if isinstance(move, str) and (move in _CARDS or move in _CALLS):
        return move
    raise MalformedMoveError(move)


def make_move(deal: Deal, move: Move) -> Deal:
    """Raises `MalformedMoveError` or `IllegalMoveError`."""
    is_call = well_formed(move) in _CALLS
    if deal.turn is None:
        raise IllegalMoveError(move, "deal_over")
    if is_call:
        return _before_play(deal.dealer, deal.dealt, deal.hands, make_call(deal.auction, move))
    contract = contract_of(deal)
    if contract is None:
        raise IllegalMoveError(move, "call_expected")
    if move not in deal.legal:
        hand = deal.hands[deal.turn]
        raise IllegalMoveError(move, why_illegal_card(hand, deal.trick, contract.trump, move))
    return _play_card(deal, deal.turn, move, contract)


def contract_of(deal: Deal) -> Contract | None:
    """None during the auction, and in a passed-out deal."""
    return deal.auction.contract if deal.auction.turn is None else None


def moves_of(deal: Deal) -> list[Move]:
    calls = [call for _, call in deal.auction.calls]
    return calls + [card for trick in (*deal.tricks, deal.trick) for card in trick.cards]


def announcement(deal: Deal, card: Card) -> str | None:
    """What the player whose turn it is says with this card: "belote", "rebelote" or nothing."""
    contract = contract_of(deal)
    if contract is None or deal.turn is None or card not in belote_cards(contract.trump):
        return None
    if not has_belote(deal.dealt[deal.turn], contract.trump):
        return None
    return "belote" if deal.belote is None else "rebelote"


def count_of(deal: Deal) -> Count | None:
    """None until the last trick, and for a passed-out deal."""
    contract = contract_of(deal)
    if contract is None or deal.turn is not None:
        return None
    return count_deal(contract, tally_of(deal.tricks, contract.trump, deal.belote))


def score_of(deal: Deal) -> Pair | None:
    """None until the deal is over."""
    if deal.turn is not None:
        return None
    count = count_of(deal)
    return (0, 0) if count is None else count.score


def _before_play(dealer: Seat, dealt: Hands, hands: Hands, auction: Auction) -> Deal:
    leader = left_of(dealer)
    turn, legal = auction.turn, legal_calls(auction)
    if turn is None and auction.contract is not None:
        turn, legal = leader, hands[leader]
    return Deal(
        dealer=dealer,
        dealt=dealt,
        hands=hands,
        auction=auction,
        tricks=(),
        trick=empty_trick(leader),
        belote=None,
        turn=turn,
        legal=legal,
    )


def _play_card(deal: Deal, seat: Seat, card: Card, contract: Contract) -> Deal:
    hand = deal.hands[seat]
    place = hand.index(card)
    hands = (*deal.hands[:seat], hand[:place] + hand[place + 1 :], *deal.hands[seat + 1 :])
    tricks, trick = deal.tricks, add_card(deal.trick, card, contract.trump)
    if len(trick.cards) == 4:
        tricks, trick = (*tricks, trick), empty_trick(trick.winner)
    turn = None if len(tricks) == TRICKS_PER_DEAL else next_player(trick)
    return Deal(
        dealer=deal.dealer,
        dealt=deal.dealt,
        hands=hands,
        auction=deal.auction,
        tricks=tricks,
        trick=trick,
        belote=seat if card[1] == contract.trump and announcement(deal, card) else deal.belote,
        turn=turn,
        legal=() if turn is None else legal_cards(hands[turn], trick, contract.trump),
    )
