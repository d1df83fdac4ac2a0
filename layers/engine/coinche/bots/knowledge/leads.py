"""The principles for leading that every `classique` follows."""

from ...cards import Card
from .reading import CERTAIN, Reading, is_ace_or_ten


def keep_trump_for_last_trick(r: Reading) -> Card | None:
    """With a sure trump and one other card, the other goes first: the last trick is worth ten."""
    if r.tricks_left != 2 or len(r.mine[r.trump]) != 1 or r.enemy_trumps:
        return None
    return r.mine[r.side_suits[0]][0]


def force_out_master_trump(r: Reading) -> Card | None:
    """Gives up a small trump to the master, so that the next ones rule."""
    trumps = r.mine[r.trump]
    return trumps[-1] if len(trumps) > 1 and r.trumps_to_draw() else None


def draw_last_trump(r: Reading) -> Card | None:
    """A defender's one reason to lead trump: to take the takers' last, and cash masters after."""
    trumps = r.mine[r.trump]
    if not trumps or not r.is_master(trumps[0]) or len(r.enemy_trumps) != 1:
        return None
    return trumps[0] if any(r.is_master(r.mine[suit][0]) for suit in r.side_suits) else None


def answer_partners_call(r: Reading) -> Card | None:
    """Leads the suit in which the partner's discard showed the ace."""
    suit = r.partners_call()
    return None if suit is None else r.mine[suit][-1]


def give_partner_a_ruff(r: Reading) -> Card | None:
    for suit in r.side_suits:
        if r.ruff_risk(r.partner, suit) == CERTAIN and r.enemy_ruff_risk(suit) < CERTAIN:
            return r.mine[suit][-1]
    return None


def make_taker_ruff(r: Reading) -> Card | None:
    """A worthless card in a suit that the takers must ruff costs them a trump."""
    for suit in r.side_suits:
        if r.enemy_ruff_risk(suit) == CERTAIN and not is_ace_or_ten(r.mine[suit][-1]):
            return r.mine[suit][-1]
    return None


def only_trumps_left(r: Reading) -> Card:
    trumps = r.mine[r.trump]
    return trumps[0] if r.is_master(trumps[0]) else trumps[-1]
