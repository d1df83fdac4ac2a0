"""The review of a finished game, against the same game worked out under CPython."""

import re

import pytest
from playwright.sync_api import expect

from coinche.deal import score_of
from coinche.record import record_from_json, record_to_json
from harness.players import record_of, review_of, seed_of
from tests.coach import study
from tests.support.games import score_of_record
from tests.support.reviews import (
    assert_tells_the_reason,
    costliest,
    flawless_game,
    game_with_lesser_marks,
    reckless_game,
    sentence,
    spoken,
)
from tests.support.screens import check
from tests.support.table import finished_game

pytestmark = pytest.mark.long

WEIGHTS = "**/*.bin"

STEP_TO_THE_END = """async () => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = (where) => all(`${where} [data-card]`).map((card) => card.dataset.card);
  const next = document.querySelector('[aria-label="Coup suivant"]');
  const stops = [];
  for (;;) {
    stops.push({
      hands: [0, 1, 2, 3].map((seat) => cards(`.open-hand[data-seat="${seat}"]`).sort()),
      trick: cards(".trick"),
      advised: all('[data-advised="true"]').map((card) => card.dataset.card),
      score: all(".deal-score dd").map((side) => Number(side.textContent)),
      event: all(".event p")[0].textContent,
      opinion: all(".opinion .ruling")[0]?.textContent,
      isReplayable: all(".event button").length > 0,
    });
    if (next.ariaDisabled === "true") return stops;
    next.click();
    await new Promise((drawn) => setTimeout(drawn));
  }
}"""


def review(visit, record, detail="", **options):
    data = {"results": [finished_game(record)]}
    return visit(f"/#/revue/{record['seed']}{detail}", data=data, **options)


def coach_is(player, state):
    expect(player.page.locator(".review")).to_have_attribute("data-coach", state)


def unfold(page, name):
    page.locator(f'[data-fold="{name}"] summary').click()


def place_of(step, steps):
    """Each deal adds its start and its result to the moves."""
    return steps.index(step) + 2 * step.number + 1


def is_at(player, step, steps):
    place = str(place_of(step, steps))
    expect(player.page.locator("main")).to_have_attribute("data-place", place)


def assert_about(text, cost):
    shown = int(re.search(r"nviron (\d+)\spoints", text)[1])
    assert shown % 5 == 0
    assert abs(shown - cost) <= max(2.5, cost / 8)


def assert_opinion(shown, step):
    opinion, verdict = shown["opinion"], step.verdict
    advised = [step.judged.better] if verdict and len(step.move) == 2 else []
    assert (shown["advised"], shown["isReplayable"]) == (advised, step.decision is not None)
    if step.principle:
        assert opinion == sentence(step.principle, feminine=step.view.seat == 1)
    elif not step.judged:
        assert "seul coup permis" in opinion
    elif step.judged.better == step.move:
        assert opinion == "Bon choix\u00a0: le coach ne voit pas mieux."
    else:
        assert spoken(step.judged.better) in opinion
        assert ("environ" in opinion) == bool(verdict)
    if verdict:
        assert_about(opinion, verdict.cost)


def test_every_step_shows_the_engines_hands_reasons_and_verdicts(visit):
    record, steps = reckless_game()
    player = review(visit, record, "/1")
    coach_is(player, "done")
    stops = player.page.evaluate(STEP_TO_THE_END)

    assert len(stops) == place_of(steps[-1], steps) + 2
    assert "Personne ne prend" in stops[5]["event"]
    for step in steps:
        shown, deal = stops[place_of(step, steps)], step.after
        assert shown["hands"] == [sorted(hand) for hand in deal.hands]
        assert shown["trick"] == [*step.view.trick.cards, step.move] * (len(step.move) == 2)
        assert spoken(step.move) in shown["event"]
        assert_opinion(shown, step)
        if deal.turn is None:
            result = stops[place_of(step, steps) + 1]
            assert result["score"] == list(score_of(deal))
            assert result["hands"] == [sorted(hand) for hand in deal.dealt]
    expect(player.page.get_by_role("log")).to_contain_text(stops[-2]["event"].strip())
    check(player.page)


def test_the_costliest_lead_in_and_a_decision_can_be_played_again(visit):
    record, steps = game_with_lesser_marks()
    worst = costliest(steps)
    player = review(visit, record)
    page = player.page
    coach_is(player, "done")
    choices = [step for step in steps if step.judged]
    expect(page.locator(".review")).to_have_attribute("data-judged", str(len(choices)))
    assert page.evaluate("document.documentElement.scrollHeight") < 1400
    unfold(page, "method")
    player.sees("Le coach ne voit pas les cartes cachées")
    for row, step in zip(page.locator(".costliest li").all(), worst, strict=True):
        assert row.get_attribute("data-decision") == str(step.decision)
        assert_about(row.inner_text(), step.verdict.cost)
        assert_tells_the_reason(row.locator(".reason").inner_text(), step)
    assert len(worst) == 3
    (judged,) = player.read("exercises")
    kept = [(each["decision"], each["cost"], each["dueOn"]) for each in judged["mistakes"]]
    assert kept == [(step.decision, step.verdict.cost, "2026-06-16") for step in worst]
    check(page)

    player.press("Revoir depuis le début")
    for marked in [step for step in steps if step.verdict]:
        page.keyboard.press("e")
        is_at(player, marked, steps)
        if len(marked.move) == 2:
            break
    expect(page.get_by_role("log")).to_contain_text(spoken(marked.judged.better))
    assert marked not in worst
    why = page.locator(".opinion .reason").inner_text()
    assert_tells_the_reason(why, marked)
    expect(page.get_by_role("log")).to_contain_text(why)
    check(page)
    player.press("Choix suivant")
    is_at(player, choices[choices.index(marked) + 1], steps)
    player.press("Aller à une donne")
    check(page)
    page.get_by_role("button", name="Donne 2").click()
    page.keyboard.press("ArrowRight")
    is_at(player, next(step for step in steps if step.number == 1), steps)

    page.go_back()
    step = worst[-1]
    page.locator(f'[data-decision="{step.decision}"] button').click()
    is_at(player, step, steps)
    page.reload()
    is_at(player, step, steps)

    player.press("Rejouer d’ici")
    assert player.awaited() == "decision"
    held = page.locator(".hand [data-card]").evaluate_all("all => all.map((c) => c.dataset.card)")
    assert sorted(held) == sorted(step.view.hand)
    (game,) = player.read("games")
    ours, theirs = score_of([each for each in steps if each.number == step.number][-1].after)
    assert game["decisions"] == record["decisions"][: step.decision]
    assert game["mode"] == {
        "kind": "retry",
        "from": step.decision,
        "deal": step.number,
        "margin": ours - theirs,
        "score": score_of_record(record),
        "back": f"#/revue/{record['seed']}",
    }
    page.evaluate("address => { location.hash = address }", game["mode"]["back"])
    is_at(player, step, steps)


def moves_to_the_end(page):
    return [stop["event"] for stop in page.evaluate(STEP_TO_THE_END)][:-1]


def assert_shows(events, moves):
    assert len(events) == len(moves)
    assert all(spoken(move) in event for move, event in zip(moves, events, strict=True))


def test_the_better_line_is_stepped_through_and_back_returns_to_the_game(visit):
    record, steps = reckless_game()
    step = next(step for step in steps if step.verdict and len(step.move) == 2)
    player = review(visit, record, f"/coup/{step.decision + 1}")
    player.press("Le bon coup")
    expect(player.page.locator(".side-line")).to_be_visible()
    check(player.page)
    line = study.other_line(record, step.decision, step.judged.better)
    left_at = [each for each in steps if each.number == step.number].index(step)
    assert_shows(moves_to_the_end(player.page), [each["move"] for each in line["steps"][left_at:]])
    player.sees("Dans la vraie partie")
    player.page.go_back()
    is_at(player, step, steps)


def test_the_summary_gives_accuracy_and_each_lost_deals_story(visit):
    record = record_to_json(record_of(seed_of("test", 0), "careless"))
    report, sheet = study.judged(record)["report"], study.retrace(record)["sheet"]
    player = review(visit, record)
    page = player.page
    expect(page.locator(".accuracy b")).to_have_text(str((report["accuracy"] + 5) // 10))
    unfold(page, "bots")
    margins = [sum(line["score"][0] - line["score"][1] for line in sheet)]
    margins += review_of(record_from_json(record)).stand_ins().values()
    totals = page.locator(".stand-ins tfoot td")
    expect(totals).to_have_count(3)
    assert [int(each.replace("−", "-")) for each in totals.all_inner_texts()] == margins
    unfold(page, "hindsight")

    lost = [number for number, line in enumerate(sheet) if line["score"][0] < line["score"][1]]
    rescues = {number: study.hindsight(record, number) for number in lost}
    assert None in rescues.values()
    expect(page.locator('.stories [data-told="true"]')).to_have_count(len(lost), timeout=60_000)
    for number, rescue in rescues.items():
        story = page.locator(f'.stories [data-deal="{number}"]')
        expect(story).to_contain_text(spoken(rescue["move"]) if rescue else "aucun coup")
    check(page)

    number, rescue = next(each for each in rescues.items() if each[1])
    player.press(f"Voir ce coup de la donne {number + 1}")
    expect(page.locator(".side-line")).to_be_visible()
    line = rescue["line"]["steps"][rescue["step"] :]
    assert_shows(moves_to_the_end(page), [step["move"] for step in line])
    player.press("Revenir à la partie")
    player.press(f"Jouer ce coup de la donne {number + 1}")
    assert player.awaited() == "decision"
    assert player.read("games")[0]["decisions"] == record["decisions"][: line[0]["decision"]]


def test_without_the_coach_the_game_can_be_stepped_through_and_it_can_be_asked_again(visit):
    record, steps = flawless_game()
    downloads = []

    def hold_the_first_download(page):
        page.context.route(WEIGHTS, lambda route: downloads.append(route), times=1)

    player = review(visit, record, before=hold_the_first_download)
    page = player.page
    expect(page.get_by_role("progressbar")).to_be_visible()
    player.press("Revoir depuis le début")
    player.press("Choix suivant")
    is_at(player, next(step for step in steps if step.judged), steps)
    player.sees("Le coach réfléchit")

    while not downloads:
        page.evaluate("new Promise(requestAnimationFrame)")
    downloads[0].abort()
    coach_is(player, "failed")
    check(page)
    assert player.read("exercises") is None
    player.press("Réessayer")
    player.sees("Bon choix\u00a0: le coach ne voit pas mieux.")
    player.press("Bilan")
    player.sees("Rien à redire")
    assert player.read("exercises") == [{"seed": record["seed"], "mistakes": []}]


def test_a_game_that_cannot_be_reviewed_shows_no_hand(visit):
    record, _ = reckless_game()
    result = finished_game(record)
    unfinished = result | {"decisions": record["decisions"][:-1]}
    illegal = result | {"seed": "ab" * 16}
    player = visit(data={"results": [unfinished, illegal]})
    for detail, message in [
        (f"{record['seed']}/1", "n’est pas finie"),
        (illegal["seed"], "est abîmée"),
        ("cd" * 16, "pas dans l’historique"),
    ]:
        player.page.evaluate("detail => { location.hash = '#/revue/' + detail }", detail)
        player.sees(message)
        assert player.page.locator("[data-card]").count() == 0
