"""The page's memory as one tab plays and sends game after game."""

import argparse

from playwright.sync_api import Page, sync_playwright

from harness.local_site import local_site
from scripts.chromium import launch

# Passes, plays the first legal card, sends each score, and meets the expert one game in five.
PLAYER = """
// The table waits for two frames after each move, which would be most of the time.
window.requestAnimationFrame = (callback) => setTimeout(callback);
window.cancelAnimationFrame = (timer) => clearTimeout(timer);

const find = (selector) => document.querySelector(selector);
let wake = () => {};
new MutationObserver(() => wake())
    .observe(document, { subtree: true, childList: true, attributes: true });
const until = async (look) => {
    while (!look()) {
        if (find('.trouble')) throw new Error(find('.trouble').textContent);
        await new Promise((done) => (wake = done));
    }
    return look();
};
const button = (name) =>
    [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
const TAPS = ['.deal-result button', '.pass', '[data-state=lifted]', '[data-state=legal]'];

window.playGame = async (number) => {
    // Laid out but not painted: without a GPU, painting is most of the work.
    document.documentElement.style.opacity = 0;
    const value = { speed: 'instant', level: number % 5 === 1 ? 'expert' : 'classique' };
    localStorage['coinche.settings'] = JSON.stringify({ format: 1, value });
    dispatchEvent(new Event('storage'));
    (await until(() => button('Nouvelle partie') ?? button('Partie libre'))).click();
    await until(() => find('.table'));
    while ((await until(() => find('[data-awaits], .final-score'))).matches('.table')) {
        TAPS.map(find).find(Boolean).click();
        await new Promise((done) => setTimeout(done));
    }
    (await until(() => find('[name=pseudonym]'))).value = 'Mémoire';
    button('Envoyer mon score').click();
    await until(() => find('.board [aria-current]'));
};
"""
# The history is meant to grow, and would hide a small leak.
FORGET = """() => {
    const { format, value } = JSON.parse(localStorage['coinche.results']);
    localStorage['coinche.results'] = JSON.stringify({ format, value: value.slice(-1) });
    dispatchEvent(new Event('storage'));
}"""
COLUMNS = ("game", "page KB", "nodes", "listeners", "stored KB")


def measure(page: Page) -> list[int]:
    session = page.context.new_cdp_session(page)
    # Twice, since the first pass only runs the finalisers.
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    dom = session.send("Memory.getDOMCounters")
    return [
        session.send("Runtime.getHeapUsage")["usedSize"] // 1000,
        dom["nodes"],
        dom["jsEventListeners"],
        page.evaluate("localStorage['coinche.results'].length") // 1000,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="*", default=[5, 25, 50], help="when to measure")
    parser.add_argument("--forget", action="store_true", help="keep only the last game's result")
    options = parser.parse_args()
    stops = options.games
    with local_site() as site, sync_playwright() as playwright:
        context = launch(playwright).new_context(
            viewport={"width": 390, "height": 844}, service_workers="block", reduced_motion="reduce"
        )
        context.add_init_script(PLAYER)
        page = context.new_page()
        page.goto(site)
        print("".join(f"{column:>11}" for column in COLUMNS))
        for game in range(1, max(stops) + 1):
            page.evaluate(f"playGame({game})")
            if options.forget:
                page.evaluate(FORGET)
            if game in stops:
                figures = [game, *measure(page)]
                print("".join(f"{figure:>11}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
