"""What the boards and the day's counters should say, worked out from the games alone."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from coinche.deal import Deal, contract_of, count_of
from coinche.seats import side_of
from coinche_api.boards.tally import MOST_DEALS, SCORE_BAND

from .caller import Caller, expect_equal
from .games import Played, key_of


def check_board(api: Caller, query: Mapping[str, str], scores: Mapping[str, int]) -> None:
    """Reads every page, and compares each row with a plain sort of the scores by pseudonym."""
    pages = list(api.pages(**query, limit=100))
    rows = [row for page in pages for row in page["entries"]]
    expect_equal("players", {page["players"] for page in pages}, {len(scores)})
    listed = {row["pseudonym"]: row["score"] for row in rows}
    expect_equal("rows lost or made up", listed.items() ^ scores.items(), set())
    expect_equal("rows", len(rows), len(scores))
    ranks: dict[int, int] = {}
    for place, score in enumerate(sorted(scores.values(), reverse=True), 1):
        row, rank = rows[place - 1], ranks.setdefault(score, place)
        expect_equal(f"row {place}'s rank and score", (row["rank"], row["score"]), (rank, score))


def check_field(api: Caller, date: str, games: Mapping[int, Played]) -> int:
    """Returns how many counters it compared."""
    wanted, found = _recounted(games.values()), Counter[Any]()
    # A rare contract is listed only to those who reached it, so each game asks once.
    for player in {game.record: player for player, game in games.items()}.values():
        body = {"player_key": key_of(player), "date": date}
        shown = _shown(api.post("field", body, expecting=(200,)).json())
        for name, count in shown.items():
            expect_equal(f"counter {name}", count, wanted[name])
        found |= shown
    expect_equal("counters never shown", wanted - found, Counter())
    return len(wanted)


def _recounted(games: Iterable[Played]) -> Counter[Any]:
    counts = Counter[Any]()
    for game in games:
        counts["spread", game.score - game.score % SCORE_BAND] += 1
        for number, deal in enumerate(game.deals[:MOST_DEALS]):
            counts.update((number, *name) for name in _counted_in(deal))
    return counts


def _counted_in(deal: Deal) -> list[tuple[object, ...]]:
    contract, count = contract_of(deal), count_of(deal)
    if contract is None or count is None:
        return [("players",), ("passed_out",), ("margin", 0)]
    terms = (side_of(contract.taker), contract.value, contract.trump, contract.stake)
    made = [] if count.outcome == "failed" else [("made", *terms)]
    return [("players",), ("margin", count.score[0] - count.score[1]), ("reached", *terms), *made]


def _shown(field: Any) -> Counter[Any]:
    counts = Counter[Any]({("spread", band["lowest"]): band["players"] for band in field["spread"]})
    for number, deal in enumerate(field["deals"]):
        for name in ("players", "passed_out"):
            counts[number, name] = deal[name]
        for margin, players in deal["margins"]:
            counts[number, "margin", margin] = players
        for contract in deal["contracts"]:
            terms = [contract[name] for name in ("side", "value", "trump", "stake")]
            counts[number, "reached", *terms] = contract["players"]
            counts[number, "made", *terms] = contract["made"]
    return counts
