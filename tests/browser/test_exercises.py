"""« Mes erreurs »: the costliest decisions, set again on later days."""

import pytest
from playwright.sync_api import expect

from coinche.tricks import plays
from tests.support.reviews import (
    COACH,
    assert_tells_the_reason,
    costliest,
    game_with_lesser_marks,
    reckless_game,
    spoken,
)
from tests.support.screens import check
from tests.support.table import finished_game

pytestmark = pytest.mark.long


def next_visit(player, site, day):
    site.clock.set(f"{day}T12:00+02:00")
    player.page.reload()


def shown(page, selector, attribute):
    return page.locator(selector).evaluate_all(
        "(all, a) => all.map((e) => e.dataset[a])", attribute
    )


def answer(player, step, move):
    """Checks the position, makes the move, and returns the verdict's heading."""
    page = player.page
    expect(page.locator(".problem")).to_be_visible()
    assert sorted(shown(page, "[data-card]", "card")) == sorted(
        step.view.hand + step.view.trick.cards
    )
    player.move(move)
    heading = page.locator(".correction h2").inner_text()
    assert shown(page, ".correction [data-move]", "move") == [move, step.judged.better, step.move]
    return heading


def planted(record, step, **fields):
    mistake = {"decision": step.decision, "cost": 50, "dueOn": "2026-06-15", "lastTry": None}
    return {"seed": record["seed"], "mistakes": [mistake | fields]}


def test_the_days_mistakes_come_back_on_later_days_until_they_are_learnt(visit, site):
    record, steps = reckless_game()
    first, second, third = costliest(steps)
    player = visit("/#/erreurs", data={"results": [finished_game(record, "2026-06-15")]})
    player.sees("Rien pour aujourd’hui. Prochain exercice demain.")

    next_visit(player, site, "2026-06-16")
    player.sees("3 exercices pour aujourd’hui.")
    check(player.page)
    player.press("Commencer")
    expect(player.page.locator(".bidding")).to_be_visible()
    check(player.page)
    assert "Bien joué" in answer(player, first, first.judged.better)
    player.sees("reviendra samedi 20 juin")
    player.press("Suivant")
    assert "Il y avait mieux" in answer(player, second, second.move)
    player.sees("reviendra mercredi 17 juin")
    player.press("Suivant")
    answer(player, third, third.judged.better)
    player.press("Terminer")
    player.sees("C’est tout pour aujourd’hui. Prochain exercice demain.")

    next_visit(player, site, "2026-06-20")
    player.sees("3 exercices pour aujourd’hui.")
    player.press("Commencer")
    answer(player, first, first.judged.better)
    player.sees("c’est acquis")
    days = [mistake["dueOn"] for mistake in player.read("exercises")[0]["mistakes"]]
    assert days == [None, "2026-06-17", "2026-06-20"]


def test_a_move_that_the_coach_would_not_mark_is_accepted_but_not_called_its_equal(visit):
    record, steps = game_with_lesser_marks()
    step, other = next(
        (step, card)
        for step in steps
        if step.verdict and len(step.view.tricks) > 0
        for card in step.view.legal
        if card != step.judged.better and not COACH.assess(step.view, card).is_marked
    )
    data = {"results": [finished_game(record)], "exercises": [planted(record, step)]}
    player = visit("/#/erreurs", data=data)
    page = player.page
    player.press("Commencer")
    expect(page.locator(".problem")).to_be_visible()
    check(page)
    player.press("Enchères et plis")
    recalled = page.locator(".earlier-trick .call").evaluate_all("a => a.map((e) => e.ariaLabel)")
    assert recalled == [spoken(card) for trick in step.view.tricks for _, card in plays(trick)]
    check(page)
    player.press("Fermer")

    assert "Cela se joue" in answer(player, step, other)
    player.sees("Pas une erreur")
    assert_tells_the_reason(page.locator(".correction .reason").inner_text(), step)
    check(page)
    player.press("Voir dans la revue", "link")
    expect(page.locator(".event")).to_contain_text(spoken(step.move))
    expect(page.locator(".opinion")).to_contain_text(spoken(step.judged.better))


def test_an_exercise_waits_for_the_coach(visit):
    record, steps = reckless_game()
    data = {"results": [finished_game(record)], "exercises": [planted(record, costliest(steps)[0])]}
    player = visit("/#/erreurs", data=data)
    player.page.context.route("**/*.bin", lambda route: route.abort())
    player.press("Commencer")
    player.sees("n’a pas pu se charger")
    assert player.read("exercises") == data["exercises"]

    player.page.context.unroute("**/*.bin")
    player.press("Réessayer")
    expect(player.page.locator(".problem")).to_be_visible()


def test_an_exercise_is_dropped_if_it_is_no_choice(visit):
    record, steps = reckless_game()
    forced = next(step for step in steps if step.decision and not step.judged)
    data = {"results": [finished_game(record)], "exercises": [planted(record, forced)]}
    player = visit("/#/erreurs", data=data)
    player.press("Commencer")
    player.sees("il a été retiré")
    player.press("Continuer")
    player.sees("Le coach n’a rien à redire")


def test_an_earlier_coachs_exercise_goes_if_the_move_is_no_mistake(visit):
    record, steps = reckless_game()
    sound = next(step for step in steps if step.judged and step.judged.better == step.move)
    data = {"results": [finished_game(record)], "exercises": [planted(record, sound)]}
    player = visit("/#/erreurs", data=data)
    player.press("Commencer")
    player.sees("n’y trouve pas d’erreur")
    assert player.read("exercises")[0]["mistakes"] == []


def test_a_new_player_is_told_where_exercises_come_from(visit):
    player = visit("/#/erreurs", raw={"coinche.exercises": '{"format": 1, "value": [{"seed": 1}]}'})
    player.sees("Finis une partie")
    player.sees("tes exercices")
