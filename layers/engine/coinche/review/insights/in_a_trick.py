"""Why one card beats another in a trick that is under way. Each function's name is its point."""

from typing import Final

from ...bots.knowledge.habits import signals_falsely
from ...bots.knowledge.reading import Reading
from ...cards import Card, suit_of
from ...seats import Seat
from ...tricks import beats
from . import known
from .dilemma import Dilemma, Grounds
from .known import Fact
from .timing import (
    ace_waits_for_ten,
    bares_ten,
    best_chance_now,
    keep_for_last_trick,
    trump_waits_for_prey,
)


def feeds_lost_trick(d: Dilemma) -> Grounds | None:
    r = d.r
    if not _is_lost_anyway(d) or d.points(d.played) < d.points(d.better) + 2:
        return None
    return Grounds(known=known.trick_so_far(r))


def take_the_trick(d: Dilemma) -> Grounds | None:
    r = d.r
    if _partner_holds(r) or r.takes_trick(d.played) or not _is_unbeatable(r, d.better):
        return None
    if len(r.view.trick.cards) == 1:
        return None
    return Grounds(known=known.trick_so_far(r) + known.pot(r) + _why_unbeatable(r, d.better))


def ruffs_partner(d: Dilemma) -> Grounds | None:
    r = d.r
    if not _partner_holds(r) or d.is_trump(d.better) or not d.is_trump(d.played):
        return None
    return Grounds(known=known.trick_so_far(r)) if r.partner_should_win(50) else None


def load_partner(d: Dilemma) -> Grounds | None:
    r = d.r
    if not r.partner_should_win(50) or d.points(d.better) < d.points(d.played) + 2:
        return None
    best = r.view.trick.best or ""
    is_top = not r.is_last and r.is_master(best)
    return Grounds(known=known.trick_so_far(r) + [Fact(kind="top_card", card=best)] * is_top)


def plays_into_ruff(d: Dilemma) -> Grounds | None:
    r = d.r
    void = known.ruffer(r, _enemy_to_play(r), r.led)
    if not void or d.is_trump(d.played):
        return None
    return d.borne_out([f"captured:{d.played}"], void + _next_to_play(r))


def plays_under_higher_card(d: Dilemma) -> Grounds | None:
    r, best = d.r, d.r.view.trick.best or ""
    top = d.played if r.takes_trick(d.played) else best
    is_ours = r.takes_trick(d.played) or _partner_holds(r)
    higher = known.threat(r, _enemy_to_play(r), top)
    if not is_ours or not higher or (suit_of(top) != r.led and r.possible(r.opponents[0], r.led)):
        return None
    if d.points(d.played) <= d.points(d.better):
        return None
    return d.borne_out([f"captured:{d.played}"], higher + _next_to_play(r))


def feeds_their_trick(d: Dilemma) -> Grounds | None:
    """The partner has yet to play, but seldom wins it."""
    r = d.r
    if _partner_holds(r) or r.takes_trick(d.played) or d.points(d.played) <= d.points(d.better):
        return None
    return d.borne_out([f"captured:{d.played}"], known.trick_so_far(r))


def partner_will_ruff(d: Dilemma) -> Grounds | None:
    r = d.r
    void = known.ruffer(r, [r.partner], r.led)
    if len(r.view.trick.cards) > 1 or not void or r.takes_trick(d.better):
        return None
    if d.points(d.better) < d.points(d.played) + 2:
        return None
    return Grounds(known=void)


def secure_the_trick(d: Dilemma) -> Grounds | None:
    r = d.r
    if not r.takes_trick(d.better) or r.is_last:
        return None
    facts = known.trick_so_far(r) + known.master(r, d.better)
    if r.takes_trick(d.played) or _partner_holds(r):
        top = d.played if r.takes_trick(d.played) else r.view.trick.best or ""
        higher = known.threat(r, _enemy_to_play(r), top)
        danger = higher or known.ruffer(r, _enemy_to_play(r), r.led)
        facts = danger + _next_to_play(r) if danger else facts
    return d.borne_out(["trick_won:"], facts)


def bank_the_points(d: Dilemma) -> Grounds | None:
    """Both cards take the trick, and the better one may not make another."""
    r, card = d.r, d.better
    if not (r.takes_trick(d.played) and r.takes_trick(card)) or d.points(card) < 10:
        return None
    danger = known.threat(r, list(r.opponents), card)
    if not danger and not d.is_trump(card) and r.enemy_trumps:
        danger = known.trumps_out(r)
    return d.borne_out([f"captured:{card}"], danger) if danger else None


def win_more_cheaply(d: Dilemma) -> Grounds | None:
    r = d.r
    is_ours = _is_unbeatable(r, d.better) or (_partner_holds(r) and r.is_last)
    if not is_ours or not r.takes_trick(d.played) or not beats(d.played, d.better, r.trump):
        return None
    if not r.is_master(d.played) or (
        suit_of(d.better) == suit_of(d.played) and r.is_master(d.better)
    ):
        return None
    return Grounds(known=known.trick_so_far(r) + known.master(r, d.played))


def throws_master(d: Dilemma) -> Grounds | None:
    r = d.r
    if r.takes_trick(d.played) or not r.is_master(d.played) or beats(d.better, d.played, r.trump):
        return None
    facts = ([] if r.enemy_trumps else known.trumps_out(r)) + known.master(r, d.played)
    return d.borne_out([f"set_up:{d.played}"], facts)


def signal_the_ace(d: Dilemma) -> Grounds | None:
    r, suit = d.r, suit_of(d.better)
    if d.better not in r.calling_cards() or not _partner_holds(r) or suit_of(d.played) == suit:
        return None
    facts = [Fact(kind="first_discard"), *known.master(r, "A" + suit)]
    return d.borne_out([f"set_up:A{suit}"], facts) or Grounds(known=facts)


def false_signal(d: Dilemma) -> Grounds | None:
    if not signals_falsely(d.r, d.played) or signals_falsely(d.r, d.better):
        return None
    return Grounds(known=[Fact(kind="first_discard"), *known.not_fallen("A" + suit_of(d.played))])


def keep_the_higher_card(d: Dilemma) -> Grounds | None:
    """The card given up has only one above it."""
    r = d.r
    if r.stronger_out(d.played) != 1 or (
        r.stronger_out(d.better) == 1 and suit_of(d.better) == suit_of(d.played)
    ):
        return None
    if r.takes_trick(d.played) and not r.takes_trick(d.better):
        return None
    return d.borne_out([f"set_up:{d.played}"], [Fact(kind="second_best", card=d.played)])


def make_a_void(d: Dilemma) -> Grounds | None:
    r, suit = d.r, suit_of(d.better)
    if suit in (r.led, r.trump) or len(r.mine[suit]) > 1 or not r.mine[r.trump] or not r.out(suit):
        return None
    facts = [Fact(kind="singleton", card=d.better)]
    return d.borne_out([f"set_up:{card}" for card in r.mine[r.trump]], facts)


def _partner_holds(r: Reading) -> bool:
    return r.view.trick.winner == r.partner


def _enemy_to_play(r: Reading) -> list[Seat]:
    return [r.opponents[0]] * (not r.is_last)


def _next_to_play(r: Reading) -> list[Fact]:
    return [Fact(kind="plays_next", seat=seat) for seat in _enemy_to_play(r)]


def _is_lost_anyway(d: Dilemma) -> bool:
    """An opponent holds it, and neither card nor the partner can take it."""
    r = d.r
    if _partner_holds(r) or r.takes_trick(d.played) or r.takes_trick(d.better):
        return False
    partners = r.holdings(r.partner, r.led) + r.holdings(r.partner, r.trump)
    return len(r.view.trick.cards) > 1 or not any(r.takes_trick(card) for card in partners)


def _is_unbeatable(r: Reading, card: Card) -> bool:
    """It takes the trick, and no card that the next opponent may hold beats it."""
    held = [c for seat in _enemy_to_play(r) for s in (r.led, r.trump) for c in r.holdings(seat, s)]
    return r.takes_trick(card) and not any(beats(other, card, r.trump) for other in held)


def _why_unbeatable(r: Reading, card: Card) -> list[Fact]:
    return [] if r.is_last else known.master(r, card)


IN_A_TRICK: Final = (
    feeds_lost_trick,
    take_the_trick,
    ruffs_partner,
    load_partner,
    plays_into_ruff,
    plays_under_higher_card,
    feeds_their_trick,
    partner_will_ruff,
    secure_the_trick,
    bank_the_points,
    trump_waits_for_prey,
    ace_waits_for_ten,
    throws_master,
    bares_ten,
    keep_for_last_trick,
    win_more_cheaply,
    signal_the_ace,
    false_signal,
    keep_the_higher_card,
    make_a_void,
    best_chance_now,
)
