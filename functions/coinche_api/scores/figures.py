"""From a day's counters to what a player reads: the spread of scores, and each deal."""

from collections import Counter
from dataclasses import asdict
from typing import Final

from coinche.cards import SUITS

from ..boards.tally import SCORE_BAND, DealCounts, DealResult, Reached
from ..web.models import Contract
from .models import Band, ContractCount, DealFigures, OwnDeal

LISTED_CONTRACTS: Final = 12


def spread_of(bands: Counter[int]) -> list[Band]:
    if not bands:
        return []
    return [
        Band(lowest=lowest, highest=lowest + SCORE_BAND - 1, players=bands[lowest])
        for lowest in range(min(bands), max(bands) + 1, SCORE_BAND)
    ]


def figures_of(deals: list[DealCounts], own: tuple[DealResult, ...]) -> list[DealFigures]:
    return [
        _deal_figures(number, counts, own[number] if number < len(own) else None)
        for number, counts in enumerate(deals)
    ]


def _deal_figures(number: int, counts: DealCounts, own: DealResult | None) -> DealFigures:
    contracts = _listed_contracts(counts, own.contract if own else None)
    players, passed_out = counts.margins.total(), counts.reached[None]
    return DealFigures(
        number=number,
        players=players,
        passed_out=passed_out,
        margins=[list(pair) for pair in sorted(counts.margins.items())],
        contracts=contracts,
        other_contracts=players - passed_out - sum(each.players for each in contracts),
        you=_own_deal(counts.margins, own) if own else None,
    )


def _listed_contracts(counts: DealCounts, own: Reached | None) -> list[ContractCount]:
    def order(each: Reached) -> tuple[int, ...]:
        return -counts.reached[each], each.side, each.value, SUITS.index(each.trump), each.stake

    contracts = sorted(filter(None, counts.reached), key=order)
    return [
        ContractCount(**asdict(each), players=counts.reached[each], made=counts.made[each])
        for place, each in enumerate(contracts)
        if place < LISTED_CONTRACTS or each == own
    ]


def _own_deal(margins: Counter[int], own: DealResult) -> OwnDeal:
    # `-` stops at zero, for a game that was erased between the reading of it and of the field.
    others = margins - Counter([own.margin])
    worse = sum(players for margin, players in others.items() if margin < own.margin)
    equal, rivals = others[own.margin], others.total()
    return OwnDeal(
        margin=own.margin,
        contract=Contract(**asdict(own.contract)) if own.contract else None,
        made=own.made if own.contract else None,
        better=rivals - equal - worse,
        equal=equal,
        worse=worse,
        percentile=(200 * worse + 100 * equal + rivals) // (2 * rivals) if rivals else None,
    )
