"""A whole game from the accessibility tree and the announcements, with no look at the screen."""

import re
from collections import Counter

from coinche.deal import contract_of
from coinche.game import deals_of, final_score
from tests.support.games import replayed

LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach((p) => heard.push(p.textContent));
    }).observe(document.querySelector('[role=log][aria-live]'), { childList: true });
}"""
PROMPT = r"/[Àà] toi|Total\s:/"


class Listener:
    def __init__(self, page):
        self.page, self.heard = page, []
        self.tree = page.context.new_cdp_session(page)
        page.evaluate(LISTEN)

    def until_asked(self):
        self.page.wait_for_function(f"() => {PROMPT}.test(heard.at(-1))")
        self.heard += self.page.evaluate("heard.splice(0)")
        return self.heard[-1]

    def focused(self):
        """The role, name and availability that a screen reader is given for the focus."""
        active = self.tree.send("Runtime.evaluate", {"expression": "document.activeElement"})
        query = {"objectId": active["result"]["objectId"], "fetchRelatives": False}
        [node] = self.tree.send("Accessibility.getPartialAXTree", query)["nodes"]
        if node["ignored"]:
            return None, "", False
        states = {each["name"]: each["value"].get("value") for each in node["properties"]}
        return node["role"]["value"], node["name"]["value"], not states.get("disabled")

    def choose(self, name, key):
        for _ in range(20):
            role, found, is_available = self.focused()
            if role in ("button", "link") and is_available and re.search(name, found):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {name}")


def test_a_game_is_played_by_ear(visit):
    player = visit()
    listener = Listener(player.page)
    listener.choose("Partie libre", "Tab")
    has_bid = False
    while True:
        prompt = listener.until_asked()
        role, name, _ = listener.focused()
        assert role == "button", "the focus is lost"
        if "Total" in prompt:
            listener.choose("Donne suivante|Voir le résultat", "Tab")
            if name == "Voir le résultat":
                break
        elif "jouer" in prompt or "entamer" in prompt:
            listener.choose(" de ", "ArrowRight")
        elif not has_bid and "parler" in prompt and "capot" not in "".join(listener.heard):
            has_bid = True
            for control in (r"^\d+$|Capot", "Cœur", "Valider .+ à cœur"):
                listener.choose(control, "ArrowRight")
        else:
            listener.choose("Passer", "ArrowRight")

    [result] = player.read("results")
    game = replayed({"format": 1} | {key: result[key] for key in ("seed", "bots", "decisions")})
    assert f"{final_score(game)}" in player.page.get_by_role("main").aria_snapshot()

    played = sum(contract_of(deal) is not None for deal in deals_of(game))
    kinds = {
        "card": r" joues? l",
        "trick": "le pli",
        "call": r"^\w+ (passe|annonce|\w*coinche)s?\b",
    }
    told = Counter(
        kind for text in listener.heard for kind in kinds if re.search(kinds[kind], text)
    )
    calls = sum(len(deal.auction.calls) for deal in deals_of(game))
    assert told == {"card": 32 * played, "trick": 8 * played, "call": calls}
    assert f"Total : {game.totals[0]} à {game.totals[1]}." in re.sub(r"\s", " ", listener.heard[-1])
