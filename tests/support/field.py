"""A day with a known seed, its games, and its field worked out from their moves alone."""

import random
from collections import Counter
from datetime import date
from fractions import Fraction
from functools import cache
from math import floor

from coinche.deal import contract_of, score_of
from coinche.game import deals_of, final_score
from coinche.record import record_to_json
from coinche_api.stores import Day
from harness.crowd import straying_game
from tests.support.games import careless_game, replayed

DATE = "2026-06-15"
DAY = Day(date=date.fromisoformat(DATE), seed=f"da11da11{3:024x}", bots="classique-1")
CLOSES_AT = "2026-06-16T02:00:00+02:00"


@cache
def played(player):
    """A record and its game. They last 3 to 13 deals, and player 0 passes some out.

    tests/formats holds some of these games, so they must stay as they are.
    """
    if player == 0:
        return (record := careless_game(DAY.seed)), replayed(record)
    record, game = straying_game(DAY.seed, random.Random(player), DAY.bots)
    return record_to_json(record), game


def daily_game(player):
    return played(player)[0]


def expected_field(players, asking=None):
    """`players`, `spread` and `deals` as the API should give them, with no contract left out."""
    games = {player: played(player)[1] for player in players}
    bands = Counter(final_score(game) // 100 * 100 for game in games.values())
    spread = [
        {"lowest": lowest, "highest": lowest + 99, "players": bands[lowest]}
        for lowest in range(min(bands, default=100), max(bands, default=0) + 1, 100)
    ]
    deals = {player: deals_of(game) for player, game in games.items()}
    figures = []
    for number in range(max(map(len, deals.values()), default=0)):
        results = {p: _result(each[number]) for p, each in deals.items() if number < len(each)}
        figures.append({"number": number, **_counts(results), "you": _own(results, asking)})
    return {"players": len(games), "spread": spread, "deals": figures}


def field_in(answer):
    assert answer.status == 200
    return {name: answer.json[name] for name in ("players", "spread", "deals")}


def _result(deal):
    score, contract = score_of(deal), contract_of(deal)
    if contract is None:
        return {"margin": 0, "contract": None, "made": None}
    side = contract.taker % 2
    terms = {"value": contract.value, "trump": contract.trump, "stake": contract.stake}
    # Takers who fail score nothing.
    return {
        "margin": score[0] - score[1],
        "contract": {"side": side, **terms},
        "made": score[side] > 0,
    }


def _counts(results):
    contracts = []
    for contract in (result["contract"] for result in results.values()):
        made = [result["made"] for result in results.values() if result["contract"] == contract]
        if (
            contract
            and (row := contract | {"players": len(made), "made": sum(made)}) not in contracts
        ):
            contracts.append(row)
    contracts.sort(
        key=lambda c: (-c["players"], c["side"], c["value"], "SHDC".index(c["trump"]), c["stake"])
    )
    margins = [result["margin"] for result in results.values()]
    return {
        "players": len(results),
        "passed_out": sum(result["contract"] is None for result in results.values()),
        "margins": [[margin, margins.count(margin)] for margin in sorted(set(margins))],
        "contracts": contracts,
        "other_contracts": 0,
    }


def _own(results, asking):
    if asking not in results:
        return None
    margin = results[asking]["margin"]
    others = [result["margin"] for player, result in results.items() if player != asking]
    worse, equal = sum(other < margin for other in others), others.count(margin)
    share = Fraction(2 * worse + equal, 2 * len(others)) if others else None
    return results[asking] | {
        "better": len(others) - worse - equal,
        "equal": equal,
        "worse": worse,
        "percentile": None if share is None else floor(100 * share + Fraction(1, 2)),
    }
