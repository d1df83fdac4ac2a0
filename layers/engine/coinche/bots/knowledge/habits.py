"""What a partner expects of the card play. Each function says whether a card breaks its habit.

The expert checks its cards against them, and the audit counts each level's breaches.
"""

from collections.abc import Callable
from typing import Final, TypeAlias

from ...cards import Card, points, rank_of, suit_of
from ...tricks import beats
from .reading import CERTAIN, FIRST_ROUND_OF_TRUMPS, Reading, is_ace_or_ten

Breach: TypeAlias = Callable[[Reading, Card], bool]

SURE: Final = 20
"""A winner is called sure while the chance of a ruff is at most this, in a hundred."""


def leaves_trumps_undrawn(r: Reading, card: Card) -> bool:
    trumps = r.mine[r.trump]
    if not r.attacking or suit_of(card) == r.trump or not trumps:
        return False
    return r.is_master(trumps[0]) and len(r.trumps_to_draw()) > 1


def wastes_trump_control(r: Reading, card: Card) -> bool:
    """Leaves trumps undrawn with four of them, or with three that include the two best."""
    trumps = r.mine[r.trump]
    has_control = len(trumps) > 3 or (len(trumps) == 3 and r.is_master(trumps[1]))
    return has_control and leaves_trumps_undrawn(r, card)


def draws_own_trumps(r: Reading, card: Card) -> bool:
    return suit_of(card) == r.trump and bool(r.side_suits) and not r.enemy_trumps


def leads_trump_in_defence(r: Reading, card: Card) -> bool:
    """A master trump is a reason, and so is having nothing else."""
    is_choice = suit_of(card) == r.trump and bool(r.side_suits)
    return is_choice and not r.attacking and not r.is_master(card)


def underleads_ace(r: Reading, card: Card) -> bool:
    """In defence. A suit that is known to be ruffed is a reason."""
    suit = suit_of(card)
    if r.attacking or suit == r.trump or r.is_master(card) or "A" + suit not in r.mine[suit]:
        return False
    return r.enemy_ruff_risk(suit) < CERTAIN and r.ruff_risk(r.partner, suit) < CERTAIN


def ignores_partners_call(r: Reading, card: Card) -> bool:
    """Trumps and masters may come first."""
    called = r.partners_call()
    return called is not None and suit_of(card) not in (called, r.trump) and not r.is_master(card)


def gives_up_last_trick(r: Reading, card: Card) -> bool:
    """Spends its sure trump on the seventh trick, to be left with a loser."""
    if r.tricks_left != 2 or not draws_own_trumps(r, card):
        return False
    return not r.is_master(r.mine[r.side_suits[0]][0])


def ruffs_partner(r: Reading, card: Card) -> bool:
    is_choice = suit_of(card) == r.trump != r.led and bool(r.side_suits)
    return is_choice and r.partner_should_win(SURE)


def overtakes_partner(r: Reading, card: Card) -> bool:
    """Saving a ten from the ace is a reason."""
    if suit_of(card) != r.led or not r.takes_trick(card) or not r.partner_should_win(SURE):
        return False
    saves_ten = rank_of(card) == "T" and not r.is_master(card)
    return not saves_ten and not all(r.takes_trick(other) for other in r.view.legal)


def throws_ten(r: Reading, card: Card) -> bool:
    """Under an opponent's winner, with a small card to spare."""
    trick = r.view.trick
    if rank_of(card) != "T" or trick.best is None or trick.winner == r.partner:
        return False
    if r.takes_trick(card) or all(points(other, r.trump) >= 10 for other in r.view.legal):
        return False
    if len(trick.cards) > 1:
        return True
    can_ruff = r.led != r.trump and r.ruff_risk(r.partner, r.led) == CERTAIN
    can_beat = any(beats(other, trick.best, r.trump) for other in r.holdings(r.partner, r.led))
    return not can_ruff and not can_beat


def withholds_points(r: Reading, card: Card) -> bool:
    """Last to the partner's trick. A master may be kept once no opponent can ruff it."""
    if not r.is_last or r.view.trick.winner != r.partner or is_ace_or_ten(card):
        return False
    gifts = [c for c in r.view.legal if is_ace_or_ten(c) and suit_of(c) != r.trump]
    return any(not r.is_master(c) or (r.enemy_trumps and not r.takes_trick(c)) for c in gifts)


def hides_ace(r: Reading, card: Card) -> bool:
    """Makes a first discard on the partner's trick that neither calls nor gives an ace or a ten."""
    suits = [suit_of(call) for call in r.calling_cards()]
    is_call = suit_of(card) in suits and not points(card, r.trump)
    return bool(suits) and not is_call and not is_ace_or_ten(card) and r.partner_should_win(SURE)


def opens_without_trump(r: Reading, card: Card) -> bool:
    """A taker who holds the jack begins by drawing trumps."""
    seat = r.view.seat
    has_jack = "J" + r.trump in r.mine[r.trump]
    is_opening = seat == r.contract.taker and not r.suits_led[seat]
    return is_opening and has_jack and suit_of(card) != r.trump and bool(r.enemy_trumps)


def leads_under_master_trump(r: Reading, card: Card) -> bool:
    """The nine before the jack would deny the jack."""
    return suit_of(card) == r.trump and card != r.mine[r.trump][0] and r.is_master(card)


def withholds_trump_from_partner(r: Reading, card: Card) -> bool:
    """The taker wants the lead in trumps, before any has been drawn."""
    is_early = r.partner == r.contract.taker and len(r.enemy_trumps) >= FIRST_ROUND_OF_TRUMPS
    return is_early and bool(r.mine[r.trump]) and suit_of(card) != r.trump


def throws_ace(r: Reading, card: Card) -> bool:
    """Under an opponent's winner, with a small card to spare."""
    trick = r.view.trick
    if rank_of(card) != "A" or trick.winner == r.partner or r.takes_trick(card):
        return False
    if all(points(other, r.trump) >= 10 for other in r.view.legal):
        return False
    return len(trick.cards) > 1 or not _partner_may_win(r)


def signals_falsely(r: Reading, card: Card) -> bool:
    """Calls for a suit without its ace, when another card would do."""
    if not _is_false_signal(r, card):
        return False
    return any(not _is_false_signal(r, c) and not ruffs_partner(r, c) for c in r.view.legal)


def _is_false_signal(r: Reading, card: Card) -> bool:
    suit = suit_of(card)
    if suit in (r.led, r.trump) or r.view.trick.winner != r.partner or points(card, r.trump):
        return False
    return r.first_discard[r.view.seat] is None and "A" + suit in r.out(suit)


def _partner_may_win(r: Reading) -> bool:
    can_beat = any(r.takes_trick(other) for other in r.holdings(r.partner, r.led))
    return can_beat or r.ruff_risk(r.partner, r.led) == CERTAIN


LEADING_HABITS: Final[tuple[Breach, ...]] = (
    leaves_trumps_undrawn,
    wastes_trump_control,
    draws_own_trumps,
    leads_trump_in_defence,
    underleads_ace,
    ignores_partners_call,
    gives_up_last_trick,
)
FOLLOWING_HABITS: Final[tuple[Breach, ...]] = (
    ruffs_partner,
    overtakes_partner,
    throws_ten,
    withholds_points,
    hides_ace,
)
"""With `LEADING_HABITS`, those that every generation keeps."""
