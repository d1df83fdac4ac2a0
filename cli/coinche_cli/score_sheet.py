"""A game's score sheet, for a terminal."""

from typing import Final

from rich import box
from rich.console import Console
from rich.table import Column, Table

from coinche.bidding import bid
from coinche.deal import Deal, contract_of, count_of, score_of
from coinche.game import Game, deals_of, final_score
from coinche.scoring import points_taken
from coinche.seats import side_of

_SEATS: Final = ("South", "West", "North", "East")
_STAKES: Final = {1: "", 2: " x2", 4: " x4"}
_OUTCOMES: Final = {"made": "made", "all_tricks": "8 tricks", "failed": "failed"}


def print_score_sheet(game: Game) -> None:
    numbers = [Column(title, justify="right") for title in ("N-S", "E-W", "Totals")]
    table = Table("#", "Contract", "Taker", "Took", "Result", *numbers, box=box.SIMPLE_HEAD)
    us = them = 0
    for number, deal in enumerate(deals_of(game), start=1):
        score = score_of(deal)
        if score is None:
            table.add_row(str(number), *_describe(deal))
            continue
        us, them = us + score[0], them + score[1]
        table.add_row(str(number), *_describe(deal), *map(str, score), f"{us}-{them}")

    console = Console(highlight=False)
    console.print(table)
    ranking = final_score(game)
    if ranking is None:
        console.print(f"Unfinished at {us} to {them}: no ranking score.")
    else:
        outcome = "win" if us > them else "lose"
        console.print(f"North-South {outcome} {us} to {them}. Ranking score: {ranking}.")


def _describe(deal: Deal) -> tuple[str, str, str, str]:
    contract, count = contract_of(deal), count_of(deal)
    if contract is None:
        return "", "", "", "passed out" if deal.turn is None else "bidding"
    name = bid(contract.value, contract.trump) + _STAKES[contract.stake]
    if count is None:
        return name, _SEATS[contract.taker], "", "playing"
    takers = side_of(contract.taker)
    belote = count.tally.belote[takers]
    took = f"{points_taken(count.tally, takers)}" + (f"+{belote}" if belote else "")
    return name, _SEATS[contract.taker], took, _OUTCOMES[count.outcome]
