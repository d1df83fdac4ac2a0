"""The cookie that gives a key back to a browser whose storage was cleared."""

from http.cookies import SimpleCookie

import pytest

from tests.support.clubs import ask, club_of, create, join, key_of
from tests.support.games import bot_game, seed_number

GAME = bot_game(seed_number(1))


class Browser:
    def __init__(self, api):
        self.api, self.jar = api, {}
        api.headers = {"content-type": "application/json"}

    def keep(self, answer):
        for line in answer.cookies:
            [(name, cookie)] = SimpleCookie(line).items()
            self.jar[name] = cookie
            if int(cookie["max-age"]) <= 0:
                del self.jar[name]
        return answer

    def recall(self):
        self.api.cookies = [f"{name}={cookie.value}" for name, cookie in self.jar.items()]
        answer = self.keep(self.api.post("/api/player/recall", {}))
        self.api.cookies = []
        assert answer.headers["Cache-Control"] == "no-store"
        return answer.json["player_keys"]


@pytest.fixture
def browser(api):
    return Browser(api)


def test_a_score_or_a_club_sets_it_and_nothing_else_does(api, browser):
    club = club_of(api, 9)
    for answer in [
        api.get("/api/daily"),
        api.post("/api/player", {"player_key": key_of(1)}),
        api.post("/api/standing", {"player_key": key_of(1)}),
        ask(api, "/invitation", 1, invitation=club["invitation"]),
        api.send(GAME | {"decisions": []}, 1),
    ]:
        assert answer.cookies == []
    assert browser.recall() == []
    for answer in [api.send(GAME, 1), join(api, club, 2), create(api, 3)]:
        browser.keep(answer)
    assert browser.recall() == [key_of(3), key_of(2), key_of(1)]


def test_scripts_and_other_routes_never_see_it_and_a_visit_renews_it(api, browser, clock):
    browser.keep(api.send(GAME, 1))
    [first] = browser.jar.values()
    assert (first["httponly"], first["samesite"], first["secure"]) == (True, "Strict", "")
    assert (first["path"], first["max-age"]) == ("/api/player/recall", str(400 * 24 * 3600))
    api.headers["origin"] = "https://coinche.example"
    browser.keep(api.post("/api/player", {"player_key": key_of(1)}))
    [renewed] = browser.jar.values()
    assert (renewed["secure"], renewed["max-age"]) == (True, first["max-age"])


def test_it_authorises_nothing(api, browser):
    browser.keep(api.send(GAME, 1))
    api.cookies = [f"{name}={cookie.value}" for name, cookie in browser.jar.items()]
    assert api.post("/api/erase", {}).error == (422, "invalid_request")
    assert api.post("/api/player", {}).error == (422, "invalid_request")


def test_another_sites_form_cannot_plant_a_key(api):
    api.headers = {"content-type": "text/plain"}
    answer = api.send(GAME, 1)
    assert (answer.status, answer.cookies) == (201, [])


def test_an_erasure_clears_it_here_and_on_other_devices_and_spares_other_people(api, browser):
    elsewhere = Browser(api)
    for player in (1, 2):
        elsewhere.keep(browser.keep(api.send(GAME, player)))
    browser.keep(api.erase(1))
    assert len(browser.jar) == 1
    assert browser.recall() == elsewhere.recall() == [key_of(2)]
    assert len(elsewhere.jar) == 1


def test_a_merged_keys_cookie_gives_the_key_that_stays(api, browser):
    browser.keep(api.send(GAME, 1))
    ask(api, "/merge", 2, former_key=key_of(1))
    assert browser.recall() == [key_of(2)]
    api.erase(2)
    assert browser.recall() == []


def test_a_damaged_or_foreign_cookie_is_passed_over(api):
    api.cookies = ["theme=dark", "coinche-ab=1.zz.1", f"coinche-ab=2.{key_of(1)}.1", "coinche-ab"]
    assert api.post("/api/player/recall", {}).json == {"player_keys": []}
