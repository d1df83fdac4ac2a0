"""A captive portal's page never stays in the offline copy."""

from tests.support.faults import PORTAL
from tests.support.games import seed_number

GAME = {"seed": seed_number(1), "bots": "expert", "decisions": [], "day": None, "dealsRead": 0}
# Resolves to whether the offline copy was installed.
INSTALL = """async () => {
    const { installing, active } = await navigator.serviceWorker.register('/sw.js');
    while (installing && !['activated', 'redundant'].includes(installing.state)) {
        await new Promise((done) => installing.addEventListener('statechange', done));
    }
    return (installing ?? active).state === 'activated';
}"""
CACHED_WITH = """async (text) => {
    const found = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) {
            if ((await (await cache.match(request)).text()).includes(text)) found.push(request.url);
        }
    }
    return found;
}"""


def intercept(context, pattern):
    context.route(pattern, lambda route: route.fulfill(**PORTAL))


def test_an_installation_behind_a_portal_fails_and_a_later_one_is_sound(visit):
    # A static page, which installs nothing by itself.
    page = visit("/regles.html", service_workers="allow").page
    for pattern in "**/pages-*.css", "**/index.html*":
        intercept(page.context, pattern)
        assert not page.evaluate(INSTALL)
        page.context.unroute(pattern)
    assert page.evaluate(INSTALL)
    assert page.evaluate(CACHED_WITH, PORTAL["body"]) == []


def test_a_portals_page_is_not_kept_as_the_experts_weights(visit, site):
    player = visit("/regles.html", data={"games": [GAME]}, service_workers="allow")
    page = player.page
    assert page.evaluate(INSTALL)
    intercept(page.context, "**/*.bin")
    page.goto(f"{site.url}/#/libre")
    player.sees("ta partie est gardée")
    page.context.unroute("**/*.bin")
    player.press("Réessayer")
    assert player.awaited() == "decision"
    assert page.evaluate(CACHED_WITH, PORTAL["body"]) == []
