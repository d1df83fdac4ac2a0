"""Why a card should wait, or should not: at the lead as in a trick."""

from ...cards import rank_of, suit_of
from . import known
from .dilemma import Dilemma, Grounds
from .known import Fact


def trump_waits_for_prey(d: Dilemma) -> Grounds | None:
    r = d.r
    if (
        not d.is_trump(d.played)
        or not r.is_master(d.played)
        or (r.is_master(d.better) and d.is_trump(d.better))
    ):
        return None
    for prey in r.enemy_trumps:
        found = d.borne_out([f"caught:{prey}"], known.master(r, d.played) + known.not_fallen(prey))
        if found is not None:
            return found
    return None


def ace_waits_for_ten(d: Dilemma) -> Grounds | None:
    ten = "T" + suit_of(d.played)
    if d.is_trump(d.played) or rank_of(d.played) != "A" or ten not in d.r.out(suit_of(ten)):
        return None
    return d.borne_out([f"caught:{ten}"], known.not_fallen(ten))


def bares_ten(d: Dilemma) -> Grounds | None:
    r, suit = d.r, suit_of(d.played)
    ten = "T" + suit
    if d.is_trump(d.played) or suit_of(d.better) == suit or r.mine[suit] != (ten, d.played):
        return None
    if r.is_master(ten):
        return None
    facts = [Fact(kind="only_guard", card=d.played), *known.not_fallen("A" + suit)]
    return d.borne_out([f"captured:{ten}", f"set_up:{ten}"], facts)


def keep_for_last_trick(d: Dilemma) -> Grounds | None:
    r = d.r
    is_strong = r.is_master(d.played) or (d.is_trump(d.played) and not r.enemy_trumps)
    if not is_strong or r.tricks_left > 4:
        return None
    facts = known.master(r, d.played) if r.enemy_trumps or not d.is_trump(d.played) else []
    is_top_trump = d.is_trump(d.played) and bool(facts)
    return d.borne_out(["last_trick:"], facts + ([] if is_top_trump else known.trumps_out(r)))


def best_chance_now(d: Dilemma) -> Grounds | None:
    """The better card is a big one, and more likely to be lost if it waits."""
    r, card = d.r, d.better
    danger = known.threat(r, list(r.opponents), card)
    if not danger and r.enemy_trumps and not d.is_trump(card):
        danger = known.trumps_out(r)
    return d.borne_out([f"captured:{card}"], danger) if danger else None
