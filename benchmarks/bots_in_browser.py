"""How long a bot's decision takes in Chromium, through the page's own bridge and kernel."""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from coinche.bots import BOT_IDS
from coinche.record import record_to_json
from scripts.chromium import launch

from .side_by_side import games_in_turn, multiple_of_first_id

GAMES = 30
FRONTEND = Path(__file__).parents[1] / "frontend"

# The built worker answers whole turns only, so its modules are served one by one.
SERVE_MODULES = """
import { createServer, loadConfigFromFile } from "vite";
const { config } = await loadConfigFromFile({ command: "serve", mode: "development" });
const server = await createServer({
    configFile: false,
    logLevel: "silent",
    plugins: config.worker.plugins(),
    optimizeDeps: { noDiscovery: true },
    server: { fs: { allow: [".."] }, host: "127.0.0.1", watch: null, ws: false },
});
await server.listen();
console.log(server.resolvedUrls.local[0]);
"""

LOAD_BOTS = """async (bots) => {
    const bridge = await (await import("/src/engine/table/python.ts")).loadBridge();
    globalThis.loaded = { bridge, kernel: await bridge.loadBots(bots) };
}"""

TIME_DECISIONS = """({ seed, bots, decisions }) => {
    const { bridge, kernel } = globalThis.loaded;
    const times = [];
    const moveBots = () => {
        for (let start = performance.now(); bridge.move_bot(false); start = performance.now()) {
            times.push(performance.now() - start);
        }
    };
    bridge.start(seed, bots, kernel);
    moveBots();
    for (const decision of decisions) {
        bridge.decide(decision, false);
        moveBots();
    }
    return times;
}"""


@contextmanager
def module_server() -> Iterator[str]:
    command = ["node", "--input-type=module", "--eval", SERVE_MODULES]
    with subprocess.Popen(command, cwd=FRONTEND, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def main() -> None:
    records = games_in_turn([f"{number:032x}" for number in range(GAMES)])
    games: dict[str, list[list[float]]] = {name: [] for name in BOT_IDS}
    with module_server() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        # A page each, because a real table's heap holds one id's code and no other's.
        pages = {name: browser.new_page() for name in BOT_IDS}
        for name, page in pages.items():
            page.goto(url + "src/engine/network.ts")
            page.evaluate(LOAD_BOTS, name)
        for record in records:
            page = pages[record.bots]
            games[record.bots].append(page.evaluate(TIME_DECISIONS, record_to_json(record)))
    replays = {name: [sum(game) for game in games[name]] for name in BOT_IDS}
    for name in BOT_IDS:
        times = [ms for game in games[name] for ms in game]
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(
            f"Decision in Chromium, {name}: median {median:.1f} ms, "
            f"99th percentile {slow:.1f} ms ({len(times)} moves)"
        )
        print(
            f"A game's decisions in Chromium, {name}: "
            f"median {statistics.median(replays[name]):.0f} ms{multiple_of_first_id(name, replays)}"
        )


if __name__ == "__main__":
    main()
