"""How soon a review's marks and reasons show, on the slow phone of `benchmarks/page.py`."""

import argparse
import json
import statistics
from itertools import product

from playwright.sync_api import Browser, sync_playwright

from coinche.bots import LEVELS, newest_bot_id
from coinche.game import final_score
from coinche.record import Record, record_to_json
from coinche.replay import replay
from coinche_api.bots import load_bot
from harness.local_site import local_site
from harness.players import record_of, seed_of
from scripts.chromium import launch

from ..page import CPU_SLOWDOWN, wait_until_installed
from ..slow_link import SlowLink

WATCH_REVIEW = """
window.seen = { longest: 0 };
const shown = {};
let asked = 0;
addEventListener('click', ({ timeStamp }) => { asked = timeStamp; seen.longest = 0; }, true);
new MutationObserver(() => {
    const { coach } = document.querySelector('.review')?.dataset ?? {};
    const now = performance.now() - asked;
    // When the mark that ends up first was first drawn.
    for (const { dataset } of document.querySelectorAll('.costliest li')) {
        shown[dataset.decision] ??= now;
    }
    if (coach !== 'done') return;
    seen.whole ??= now;
    const costliest = document.querySelector('.costliest li');
    if (costliest) seen.one = shown[costliest.dataset.decision];
}).observe(document, { subtree: true, childList: true, attributes: true });
new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) seen.longest = Math.max(seen.longest, duration);
}).observe({ type: 'longtask' });
"""
MOMENTS = {"one": "The costliest mark, explained", "whole": "The whole review"}


def history_with(record: Record) -> str:
    game = replay(record, load_bot)
    fields = {name: value for name, value in record_to_json(record).items() if name != "format"}
    result = {"totals": game.totals, "score": final_score(game), "sending": {"state": "unsent"}}
    dates = {"date": None, "finishedAt": "2026-06-01T10:00:00Z"}
    return json.dumps({"format": 1, "value": [fields | result | dates]})


def open_review(browser: Browser, url: str, record: Record, *, by_tap: bool) -> dict[str, float]:
    """From a tap on the result, with nothing of the review cached, or from a link with no cache."""
    with browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context:
        history = json.dumps(history_with(record))
        context.add_init_script(f"try {{ localStorage['coinche.results'] = {history} }} catch {{}}")
        context.add_init_script(WATCH_REVIEW)
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(f"{url}/#/{'resultat' if by_tap else 'revue'}/{record.seed}")
        if by_tap:
            wait_until_installed(page)
            page.locator(f'a[href="#/revue/{record.seed}"]').tap()
        page.wait_for_function("() => seen.whole", polling=200, timeout=120_000)
        seen: dict[str, float] = page.evaluate("seen")
        return seen


def print_times(name: str, visits: list[dict[str, float]]) -> None:
    longest = max(visit["longest"] for visit in visits)
    print(f"{name}: longest task of the page {longest:.0f} ms")
    for key, label in MOMENTS.items():
        if times := [visit[key] / 1000 for visit in visits if key in visit]:
            print(f"  {label}: {statistics.median(times):.1f} s, at worst {max(times):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    seeds = [seed_of("page", number) for number in range(parser.parse_args().games)]
    with local_site() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        url = SlowLink(site, bits_per_second=9_000_000, round_trip=0.04).url
        for by_tap, bots in product((True, False), LEVELS):
            records = [record_of(seed, "careless", newest_bot_id(bots)) for seed in seeds]
            visits = [open_review(browser, url, each, by_tap=by_tap) for each in records]
            print_times(f"Against {bots}, {'from the result' if by_tap else 'from a link'}", visits)


if __name__ == "__main__":
    main()
