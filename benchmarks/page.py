"""The page's weight and speed on a slow phone: a quarter of the CPU, 9 Mbit/s, 40 ms away.

The times are taken in turn on this build and on the release, so both meet the same noise.
"""

import json
import re
import statistics
from collections import defaultdict
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from harness.local_site import local_site
from harness.released import released_site
from harness.weight import brotli_bytes
from scripts.chromium import launch

from .slow_link import SlowLink

LOADS = 7
ROUNDS = 2
CARDS_A_ROUND = 20
CPU_SLOWDOWN = 4

# Taps the challenge as soon as it is there, and notes when the cards and the first turn come.
EAGER_PLAYER = """
window.seen = {};
new MutationObserver(() => {
    const start = document.querySelector('.daily .primary');
    if (start && !seen.home) { seen.home = performance.now(); start.click(); }
    if (document.querySelector('[data-awaits]')) seen.turn ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
"""

# For each tap: the browser's own time to the next paint, as in INP (it omits any under 16 ms), the
# time until a card that it plays is seen to leave the hand, and until the engine's reply is drawn.
TAP_TIMER = """
window.taps = { painted: {}, drawn: [], card: [] };
new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) taps.painted[id] = Math.max(taps.painted[id] ?? 0, duration);
    }
}).observe({ type: 'event', durationThreshold: 16 });
const changes = { childList: true, subtree: true };
addEventListener('pointerup', ({ timeStamp, target }) => {
    const timeUntil = (times, selector, changes, isDone) => new MutationObserver((_, observer) => {
        if (!isDone()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    }).observe(document.querySelector(selector), changes);
    timeUntil(taps.drawn, '[role=log]', changes, () => true);
    const card = target.closest('[data-state=lifted]');
    const hasLeft = () => !card.isConnected || card.dataset.state === 'flying';
    if (card) timeUntil(taps.card, '.table', { ...changes, attributes: true }, hasLeft);
}, true);
"""
FRAME_TIMER = """() => {
    window.gaps = [];
    const watch = (last) => requestAnimationFrame((now) => {
        if (document.getAnimations().length) gaps.push(now - last);
        watch(now);
    });
    requestAnimationFrame(watch);
}"""
AWAITED = "() => document.querySelector('[data-awaits], .final-score')"
CARDS_WANTED = "(cards) => taps.card.length < cards && !document.querySelector('.final-score')"
NEXT_TAP = """() => {
    const box = ['[data-state=lifted]', '[data-state=legal]', '.pass', '.deal-result button']
        .map((selector) => document.querySelector(selector)).find(Boolean)?.getBoundingClientRect();
    return box && [box.left + 20, box.top + 25];
}"""


def phone(browser: Browser, speed: str, **options: Any) -> BrowserContext:
    context = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True, **options)
    settings = json.dumps({"format": 1, "value": {"speed": speed}})
    context.add_init_script(f"try {{ localStorage['coinche.settings'] = '{settings}' }} catch {{}}")
    context.add_init_script(EAGER_PLAYER)
    return context


def open_table(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.goto(url)
    page.wait_for_function("() => seen.turn", polling=100)
    return page


def wait_until_installed(page: Page) -> None:
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)


def table_alone(browser: Browser, site: str) -> int:
    """Without a service worker, and without what is fetched ahead of need."""
    with phone(browser, "instant", service_workers="block") as context:
        fetched: list[str] = []
        context.on("request", lambda request: fetched.append(urlsplit(request.url).path))
        open_table(context, site)
        return brotli_bytes(site, [path for path in fetched if "everyday" not in path])


def print_weights(browser: Browser, site: str) -> None:
    context, fetched = phone(browser, "normal"), []
    context.on("request", lambda request: fetched.append(urlsplit(request.url).path))
    wait_until_installed(open_table(context, site))
    context.close()
    engine_starts = next(
        place for place, path in enumerate(fetched) if re.search("engine|worker", path)
    )
    home, table = brotli_bytes(site, fetched[:engine_starts]), brotli_bytes(site, fetched)
    print(f"Brotli before the home page is usable: {home / 1000:.1f} KB")
    print(f"Brotli before the first bid: {table_alone(browser, site) / 1000:.1f} KB")
    print(f"Brotli before the first bid, offline copy included: {table / 1000:.1f} KB")


def print_load_times(browser: Browser, urls: dict[str, str]) -> None:
    times: dict[tuple[str, str], list[dict[str, float]]] = defaultdict(list)
    for _ in range(LOADS):
        for build, url in urls.items():
            with phone(browser, "instant") as context:
                for visit in ("First", "Return"):
                    page = open_table(context, url)
                    times[visit, build].append(page.evaluate("seen"))
                    wait_until_installed(page)
                    page.close()
    for (visit, build), visits in sorted(times.items()):
        home, turn = (statistics.median(v[key] for v in visits) / 1000 for key in ("home", "turn"))
        print(f"{visit} visit, {build}: home page at {home:.2f} s, playable at {turn:.2f} s")


def tap_through(page: Page, taps: int) -> None:
    for _ in range(taps):
        page.wait_for_function(AWAITED, polling=200)
        # A tap within the browser's double-tap delay would not be a new one.
        page.wait_for_timeout(400)
        spot = page.evaluate(NEXT_TAP)
        if spot is None:
            return
        page.touchscreen.tap(*spot)
        page.wait_for_timeout(200)


def print_frame_rate(browser: Browser, site: str) -> None:
    """Unthrottled: a phone's compositor has a GPU, and a headless browser's has none."""
    with phone(browser, "normal") as context:
        page = context.new_page()
        page.goto(site)
        page.evaluate(FRAME_TIMER)
        tap_through(page, 8)
        gaps = page.evaluate("gaps")
    print(f"While cards move: {1000 / statistics.mean(gaps):.0f} frames a second")


def print_tap_times(browser: Browser, urls: dict[str, str], speed: str) -> None:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for build, url in urls.items():
            with phone(browser, speed) as context:
                context.add_init_script(TAP_TIMER)
                page = open_table(context, url)
                wait_until_installed(page)
                while page.evaluate(CARDS_WANTED, CARDS_A_ROUND):
                    tap_through(page, 1)
                taps = page.evaluate("taps")
            times["first answer", build] += taps["painted"].values()
            times["own card moving", build] += taps["card"]
            times["move drawn", build] += taps["drawn"]
    for (name, build), found in sorted(times.items()):
        median, most = statistics.median(found), statistics.quantiles(found, n=20)[-1]
        print(
            f"Tap, {speed} speed, {name}, {build}: median {median:.0f} ms, "
            f"95% within {most:.0f} ms, slowest {max(found):.0f} ms ({len(found)} taps)"
        )


def main() -> None:
    with local_site() as site, released_site() as released, sync_playwright() as playwright:
        browser = launch(playwright)
        urls = {
            build: SlowLink(url, bits_per_second=9_000_000, round_trip=0.04).url
            for build, url in {"this build": site, "release": released}.items()
        }
        for build, url in {"This build": site, "The release": released}.items():
            print(build)
            print_weights(browser, url)
        print_load_times(browser, urls)
        print_frame_rate(browser, site)
        for speed in ("fast", "instant"):
            print_tap_times(browser, urls, speed)


if __name__ == "__main__":
    main()
