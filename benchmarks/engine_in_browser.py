"""The engine in Chromium, and the server's replay, in turn with the released build's.

A worker's times are not throttled, so they are its processor time on this machine.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any, Final

from playwright.sync_api import Page, sync_playwright

from coinche.record import record_to_json
from coinche_cli.server.site import site_folder
from harness.local_site import local_site
from harness.players import record_of, review_of, seed_of
from harness.released import released_site, released_tree
from scripts.chromium import launch

GAMES: Final = 40
MARKS: Final = 20
_ROOT: Final = Path(__file__).parents[1]

START = """(url) => {
    const worker = new Worker(url, { type: "module" });
    window.ask = (task) => new Promise((done) => {
        const start = performance.now();
        worker.onmessage = ({ data }) => data.progress || done([performance.now() - start, data]);
        worker.postMessage({ id: 0, task });
    });
}"""
REPLAYS = """
import time
from coinche.replay import replay, simulate
for number in range(40):
    record, times = simulate(f"{number:032x}", bots="classique-2", player="classique-2"), []
    for _ in range(3):
        start = time.process_time()
        replay(record)
        times.append(time.process_time() - start)
    print(1000 * min(times))
"""


def ask(page: Page, **task: object) -> tuple[float, Any]:
    ms, reply = page.evaluate("task => ask(task)", task)
    return ms, reply["result"]


def worker_memory(page: Page) -> float:
    """Its heap and its buffers in MB, after a collection. Playwright has no session for it."""
    session, replies = page.context.new_cdp_session(page), []
    session.on("Target.receivedMessageFromTarget", lambda event: replies.append(event["message"]))
    targets = session.send("Target.getTargets")["targetInfos"]
    [worker] = [each for each in targets if each["url"] == page.workers[0].url]
    attached = session.send("Target.attachToTarget", {"targetId": worker["targetId"]})
    for number, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage")):
        message = json.dumps({"id": number, "method": method})
        session.send("Target.sendMessageToTarget", attached | {"message": message})
        while len(replies) <= number:
            page.wait_for_timeout(10)
    usage = json.loads(replies[-1])["result"]
    return float(usage["usedSize"] + usage["backingStorageSize"]) / 1e6


def print_pair(name: str, times: list[list[float]]) -> None:
    ours, theirs = map(median, zip(*times, strict=True))
    ratio = median(released / now for now, released in times)
    print(f"{name}: {ours:.2f} ms, released {theirs:.2f} ms, {ratio:.2f} times faster")


def print_browser(pages: list[Page]) -> None:
    games = [{"seed": f"{n:032x}", "bots": "classique-2", "decisions": []} for n in range(GAMES)]
    times = [[ask(p, kind="standIn", record=g, level="classique")[0] for p in pages] for g in games]
    print_pair("The first game, loading included", times[:1])
    print_pair("A game by four classique bots", times[1:])
    times = []
    while len(times) < MARKS:
        record = record_of(seed_of("speed", len(times)), "careless")
        sent = record_to_json(record)
        for choice, mark in review_of(record).marks():
            if len(choice.view.tricks) >= 6:
                continue
            before = sent | {"decisions": record.decisions[: choice.decision]}
            moves = {"played": mark.played, "better": mark.better, "decision": choice.decision}
            for page in pages:
                ask(page, kind="outcome", record=before)
            answers = [ask(page, kind="explain", record=before, **moves) for page in pages]
            times.append([ms / reason["layouts"] / 2 for ms, reason in answers])
    print_pair("One playout", times)
    print("The coach's worker: {:.1f} MB, released {:.1f} MB".format(*map(worker_memory, pages)))


def replay_times(tree: Path) -> list[float]:
    path = os.environ | {"PYTHONPATH": str(tree / "layers/engine")}
    return list(
        map(float, subprocess.check_output([sys.executable, "-c", REPLAYS], env=path).split())
    )


def main() -> None:
    folders = (site_folder(), released_tree() / "frontend/dist")
    with local_site() as site, released_site() as released, sync_playwright() as playwright:
        browser, pages = launch(playwright), []
        for url, folder in zip((site, released), folders, strict=True):
            [worker] = folder.glob("assets/analyst-*.js")
            pages.append(browser.new_page())
            pages[-1].goto(f"{url}/faq.html")
            pages[-1].evaluate(START, f"/assets/{worker.name}")
        print_browser(pages)
    rounds = [[replay_times(tree) for tree in (_ROOT, released_tree())] for _ in range(3)]
    best = [map(min, *(each[build] for each in rounds)) for build in (0, 1)]
    print_pair("The server's replay", [list(pair) for pair in zip(*best, strict=True)])


if __name__ == "__main__":
    main()
