"""The page that explains the count must agree with the engine, in the words that players read."""

import re
from math import prod
from pathlib import Path

import pytest

from coinche.bidding import CAPOT, Contract
from coinche.scoring import (
    BELOTE_POINTS,
    DEAL_POINTS,
    LAST_TRICK_POINTS,
    TRICKS_PER_DEAL,
    Tally,
    count_deal,
)

PAGE = Path(__file__).parents[2] / "frontend" / "pages" / "points.html"
STAKES = {"": 1, "coinché": 2, "surcoinché": 4}
BELOTES = {"aucune": (0, 0), "aux preneurs": (BELOTE_POINTS, 0), "à la défense": (0, BELOTE_POINTS)}

Example = dict[str, str]


def read_page() -> str:
    """With plain spaces, and none inside a number."""
    text = PAGE.read_text(encoding="utf-8")
    return re.sub(r"\s+", " ", re.sub(r"(?<=\d)\u202f(?=\d)", "", text))


def read_examples() -> list[Example]:
    """Each example's lines by their label, with its title and the heading it stands under."""
    return [
        dict(re.findall(r"<dt>(.*?)</dt> ?<dd>(.*?)</dd>", lines), title=title, under=heading)
        for heading, part in re.findall(r"<h2>(.*?)</h2>(.*?)(?=<h2>|$)", read_page())
        for title, lines in re.findall(r'class="worked"> <h3>(.*?)</h3>(.*?)</section>', part)
    ]


def contract_of(example: Example) -> Contract:
    value, _, stake = example["Contrat"].partition(" ")
    return Contract(
        value=CAPOT if value == "capot" else int(value), trump="H", taker=0, stake=STAKES[stake]
    )


def tally_of(example: Example) -> Tally:
    taken = {unit: int(n) for n, unit in re.findall(r"(\d+) (\w+)", example["Plis des preneurs"])}
    # Where the page gives no number of tricks, any split but a sweep counts the same.
    tricks = taken.get("plis", TRICKS_PER_DEAL // 2)
    points = DEAL_POINTS if tricks == TRICKS_PER_DEAL else taken["points"]
    return Tally(
        tricks=(tricks, TRICKS_PER_DEAL - tricks),
        card_points=(points - LAST_TRICK_POINTS, DEAL_POINTS - points),
        last_trick=(LAST_TRICK_POINTS, 0),
        belote=BELOTES[example["Belote"]],
    )


def evaluate(sum_: str) -> int:
    """The value of a sum such as "(162 + 120) × 4 + 20"."""
    flat = re.sub(r"\((.*?)\)", lambda inner: str(evaluate(inner[1])), sum_)
    terms = flat.replace("− ", "+ -").split("+")
    return sum(prod(int(factor) for factor in term.split("×")) for term in terms)


EXAMPLES = read_examples()


def test_every_example_on_the_page_is_read() -> None:
    assert len(EXAMPLES) == read_page().count('class="worked"') > 0


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["title"])
def test_an_example_scores_as_the_engine_does(example: Example) -> None:
    count = count_deal(contract_of(example), tally_of(example))

    assert (count.outcome == "failed") == ("chutés" in example["under"])
    for label, score in zip(("Preneurs", "Défense"), count.score, strict=True):
        assert {evaluate(side) for side in example[label].split("=")} == {score}
