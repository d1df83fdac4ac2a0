"""Cards that counting alone rules out."""

from ...bidding import CAPOT
from ...cards import SUITS, Card, Cards, belote_cards, points
from ...scoring import BELOTE_POINTS, DEAL_POINTS
from ...seats import SEATS, Seat, side_of
from .last_tricks import LastTricks, has_won_a_trick
from .reading import Reading


def sound_cards(r: Reading) -> Cards:
    """The legal cards, less those that counting shows to be worse. Never empty."""
    cards = never_worse(r, gains_of_first_card(r, until_mixed=True))
    return settling_cards(r, cards) or cards


def gains_of_first_card(r: Reading, until_mixed: bool = False) -> list[int]:
    """What the first of the last two cards gains on the second in each layout, if it can matter."""
    if r.tricks_left != 2 or len(r.view.legal) == 1 or is_beaten(r, 0):
        return []
    return LastTricks(r).gains(until_mixed)


def never_worse(r: Reading, gains: list[int]) -> Cards:
    """Of the last two cards, leaves out one that is worse in some layout and better in none."""
    legal, lead = r.view.legal, 0
    for gain in gains:
        if gain * lead < 0:
            return legal
        lead = lead or gain
    if not lead:
        return legal
    return legal[:1] if lead > 0 else legal[1:]


def settling_cards(r: Reading, cards: Cards) -> Cards:
    """Last to a trick, those of these cards that leave the contract surely made, or surely beaten.

    A master trump scores whenever it is played, so it counts as taken and need not be spent now.
    """
    if not r.is_last:
        return ()
    return tuple([card for card in cards if _settles(r, card)])


def is_beaten(r: Reading, more: int) -> bool:
    """Whether the contract fails once the defence has this many more points, belote or not."""
    defence = 1 - side_of(r.contract.taker)
    if r.contract.value == CAPOT:
        return more > 0 or has_won_a_trick(r, defence)
    short = r.contract.value - (DEAL_POINTS - r.taken[defence] - more)
    if not 0 < short <= BELOTE_POINTS:
        return short > 0
    return all(seat % 2 == defence for seat in _belote_holders(r))


def _settles(r: Reading, card: Card) -> bool:
    wins = r.view.trick.winner == r.partner or r.takes_trick(card)
    masters = [trump for trump in r.mine[r.trump] if trump != card and r.is_master(trump)]
    sure = sum([points(trump, r.trump) for trump in masters])
    sure += r.pot + points(card, r.trump) if wins else 0
    if not r.attacking:
        return is_beaten(r, sure) or (r.contract.value == CAPOT and (wins or bool(masters)))
    ours = side_of(r.view.seat)
    short = r.contract.value - r.taken[ours] - sure
    if short <= 0 or (wins and _keeps_sweep(r, card)):
        return True
    return short <= BELOTE_POINTS and _has_belote_for_sure(r)


def _keeps_sweep(r: Reading, card: Card) -> bool:
    """Whether the hand, once this card has won the trick, is sure of all eight."""
    if has_won_a_trick(r, 1 - side_of(r.view.seat)):
        return False
    rest = {suit: [other for other in r.mine[suit] if other != card] for suit in SUITS}
    # As many masters as there are cards out make the rest of a suit good.
    if not all(r.is_master(top) for suit in SUITS for top in rest[suit][: len(r.out(suit))]):
        return False
    trumps = len(rest[r.trump])
    if r.takes_trick(card):
        return trumps >= min(len(r.enemy_trumps), r.tricks_left - 1)
    # The partner leads, and only a trump is sure to bring the lead back.
    return trumps > 0 and not r.enemy_trumps


def _belote_holders(r: Reading) -> list[Seat]:
    """The seats that have the belote, or may have it."""
    if r.view.belote is not None:
        return [r.view.belote]
    king, queen = belote_cards(r.trump)
    hands = [r.view.hand if seat == r.view.seat else r.holdings(seat, r.trump) for seat in SEATS]
    return [seat for seat in SEATS if king in hands[seat] and queen in hands[seat]]


def _has_belote_for_sure(r: Reading) -> bool:
    """Announced, held, or with the partner because no opponent can have either card."""
    holders = _belote_holders(r)
    is_shared = any(card in r.enemy_trumps for card in belote_cards(r.trump))
    return (r.view.seat in holders or r.partner in holders) and not is_shared
