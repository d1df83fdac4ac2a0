"""What each plain card is worth as a lead, when no convention picks the suit."""

from collections.abc import Iterable
from typing import Final

from ...cards import Card, Suit, rank_of, strength, suit_of
from ..knowledge.habits import SURE
from ..knowledge.reading import CERTAIN, FIRST_ROUND_OF_TRUMPS, is_ace_or_ten
from .inference import SecondReading

# On one scale, and tuned together on deals between the bots.
# The suit:
_LED_BY_PARTNER: Final = 12
_THROWN_BY_PARTNER: Final = -8
_BID_BY_OPPONENT: Final = -6
_UNOPENED: Final = -5
# A master:
_MASTER: Final = 20
_MISSES_THE_TEN: Final = -29
_TOO_LONG_TO_WAIT: Final = 14
_PARTNER_MAY_RUFF_NEXT: Final = 20
_LONE_MASTER: Final = -11
# Any other card:
_ACE_OR_TEN: Final = -22
_KING: Final = -8
_LOWEST: Final = 5
_LOWEST_TOO_SOON: Final = -7
_SHORT_SUIT: Final = -9
_FORCES_A_RUFF: Final = 40
_MAY_FORCE_A_RUFF: Final = 12
_MAY_FORCE_PARTNER: Final = -22
_PARTNER_IS_VOID: Final = -22
_FREES_THE_TEN: Final = 16
_BARES_THE_TEN: Final = -4


def best_lead(r: SecondReading, suits: Iterable[Suit]) -> Card:
    return max(
        [
            (_merit_of_suit(r, suit) + merit, -strength(card, r.trump), card)
            for suit in suits
            for card, merit in _leads(r, suit)
        ]
    )[2]


def can_cash(r: SecondReading, suit: Suit) -> bool:
    return r.is_master(r.mine[suit][0]) and r.enemy_ruff_risk(suit) < CERTAIN


def _leads(r: SecondReading, suit: Suit) -> list[tuple[Card, int]]:
    """The cards of a suit that may be led, each with its merit. It never underleads a master."""
    held = r.mine[suit]
    if can_cash(r, suit):
        return [(held[0], _merit_of_cashing(r, suit))]
    merit = _merit_of_giving_up(r, suit)
    return [(card, merit + _merit_of_card(r, card)) for card in held]


def _merit_of_suit(r: SecondReading, suit: Suit) -> int:
    thrown = r.first_discard[r.partner]
    is_denied = thrown is not None and suit_of(thrown) == suit != r.call[r.partner]
    return (
        _LED_BY_PARTNER * (suit in r.suits_led[r.partner])
        + _THROWN_BY_PARTNER * is_denied
        + _BID_BY_OPPONENT * any(suit in r.shown().counts[seat] for seat in r.opponents)
        + _UNOPENED * (len(r.mine[suit]) + len(r.out(suit)) == 8)
    )


def _merit_of_cashing(r: SecondReading, suit: Suit) -> int:
    """An ace catches more if someone else opens its suit."""
    length = len(r.mine[suit])
    merit = _MASTER + _LONE_MASTER * (length == 1)
    if "T" + suit not in r.out(suit):
        return merit
    has_ruffer = r.attacking and bool(r.possible(r.partner, r.trump))
    merit += _TOO_LONG_TO_WAIT * (length > 2) + _PARTNER_MAY_RUFF_NEXT * has_ruffer
    return merit + _MISSES_THE_TEN


def _merit_of_giving_up(r: SecondReading, suit: Suit) -> int:
    held, risk = r.mine[suit], r.enemy_ruff_risk(suit)
    merit = _SHORT_SUIT * (len(held) < 3)
    if risk == CERTAIN:
        return merit + _FORCES_A_RUFF * (not is_ace_or_ten(held[-1]))
    merit += _MAY_FORCE_A_RUFF * (risk > SURE)
    merit += _MAY_FORCE_PARTNER * (r.attacking and r.ruff_risk(r.partner, suit) > SURE)
    merit += _PARTNER_IS_VOID * (not r.possible(r.partner, suit))
    if rank_of(held[0]) != "T":
        return merit
    is_bared = len(held) == 2 and r.stronger_out(held[1]) > 1
    return merit + (_BARES_THE_TEN if is_bared else _FREES_THE_TEN)


def _merit_of_card(r: SecondReading, card: Card) -> int:
    merit = _ACE_OR_TEN * is_ace_or_ten(card) + _KING * (rank_of(card) == "K")
    if card != r.mine[suit_of(card)][-1]:
        return merit
    return merit + (_LOWEST_TOO_SOON if len(r.enemy_trumps) >= FIRST_ROUND_OF_TRUMPS else _LOWEST)
