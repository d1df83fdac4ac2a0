"""What a first visit downloads, counted as `benchmarks.page` counts it."""

import re
from urllib.parse import urlsplit

from harness.weight import brotli_bytes
from tests.support.faults import hold_clock

HOME_BYTES = 60_000
FIRST_BID_BYTES = 120_000
CODE = re.compile(r"/assets/([\w-]+)-[\w-]{8}\.(?:js|bin)")


def test_a_first_visit_keeps_to_its_budget_and_leaves_review_and_coach_alone(visit, site):
    fetched = []

    def before(page):
        # Whatever the page fetches ahead of need waits on a timer.
        hold_clock(page)
        page.context.on("request", lambda request: fetched.append(urlsplit(request.url).path))

    player = visit(before=before, service_workers="allow")
    player.sees("Lundi 15 juin")
    player.page.wait_for_load_state("networkidle")
    assert brotli_bytes(site.url, fetched) <= HOME_BYTES

    player.page.clock.resume()
    player.press("Défi du jour")
    player.awaited()
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert "/regles.html" in fetched, "the offline copy is counted too"
    assert brotli_bytes(site.url, fetched) <= FIRST_BID_BYTES
    code = {found[1] for found in map(CODE.match, fetched) if found}
    assert code - {"rolldown-runtime"} == {
        "index",
        "everyday",
        "Rules",
        "Waiting",
        "engine",
        "second-classique",
    }
