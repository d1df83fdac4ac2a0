"""Fills a table as a day of so many players would, in a few writes."""

import random
from collections import Counter
from dataclasses import replace
from typing import Any, Final

from boto3.dynamodb.types import TypeSerializer

from coinche.bidding import BID_VALUES
from coinche.cards import SUITS
from coinche.game import deals_of
from coinche.scoring import ranking_score
from coinche_api.boards.tally import DealResult, cells_of, results_of
from coinche_api.stores import Entry
from coinche_api.stores.dynamodb import items
from coinche_api.stores.dynamodb.field import Field, pack
from coinche_api.stores.dynamodb.histogram import DETAIL_SLOTS, Histogram, banded
from coinche_api.stores.dynamodb.table import Table
from harness.crowd import straying_game

PLAYED: Final = 1000
MOST_LISTED: Final = 10_000

_BATCH: Final = 25
_BLUR_POINTS: Final = 8
_SHARE_OF_ODD_CONTRACTS: Final = 0.01


class Crowd:
    """A thousand simulated games of one day, and a model of more."""

    def __init__(self, board: str, seed: str) -> None:
        self._chance = random.Random(1)
        self.entries = [self._entry(board, seed) for _ in range(PLAYED)]

    def cells(self, games: int) -> Counter[int]:
        """Past the games played, the same again with their results blurred, to stay varied."""
        cells: Counter[int] = Counter()
        for entry in self._chance.sample(self.entries, min(games, PLAYED)):
            cells.update(cells_of(entry.score, entry.deals))
        for entry in self._chance.choices(self.entries, k=max(games - PLAYED, 0)):
            cells.update(cells_of(entry.score, tuple(map(self._blurred, entry.deals))))
        return cells

    def packed_bytes(self, games: int) -> int:
        return len(pack(self.cells(games)))

    def _entry(self, board: str, seed: str) -> Entry:
        record, game = straying_game(seed, self._chance)
        return Entry(
            board=board,
            player="",
            pseudonym="Marie-Camille",
            score=ranking_score(game.totals),
            totals=game.totals,
            sent_at=1_781_524_800_000_000,
            record=record,
            deals=results_of(deals_of(game)),
        )

    def _blurred(self, result: DealResult) -> DealResult:
        chance, contract = self._chance, result.contract
        if contract is None:
            return result
        if chance.random() < _SHARE_OF_ODD_CONTRACTS:
            value, trump = chance.choice(BID_VALUES), chance.choice(SUITS)
            contract = replace(contract, value=value, trump=trump)
        # By the rules, only a contract made without a coinche has a margin that moves by ones.
        blur = chance.gauss(0, _BLUR_POINTS) if result.made and contract.stake == 1 else 0
        return DealResult(margin=result.margin + round(blur), contract=contract, made=result.made)


def plant(dynamodb: Any, name: str, crowd: Crowd, players: int) -> None:
    """The counts are those of all the players. Past `MOST_LISTED`, their entries are left out."""
    chance, table, model = random.Random(2), Table(name, dynamodb, patience=60), crowd.entries[0]
    scores = [max(0, round(chance.gauss(1000, 550))) for _ in range(players)]
    _put_all(
        dynamodb,
        name,
        [replace(model, player=chance.randbytes(16).hex(), score=s) for s in scores[:MOST_LISTED]],
    )
    histogram, field = Histogram(table, model.board), Field(table, model.board)
    cells = crowd.cells(players // items.SLOTS)
    for slot in range(items.SLOTS):
        bands = banded(Counter(scores[slot :: items.SLOTS]))
        details = Counter(scores[slot::DETAIL_SLOTS] if slot < DETAIL_SLOTS else ())
        for action in histogram.changes(0, slot, bands=bands, scores=details):
            table.write("update_item", **action["Update"])
        for action in field.changes(0, slot, cells):
            table.write("put_item", **action["Put"])


def _put_all(dynamodb: Any, name: str, entries: list[Entry]) -> None:
    typed = [TypeSerializer().serialize(items.entry_item(entry, 0))["M"] for entry in entries]
    for start in range(0, len(typed), _BATCH):
        puts = [{"PutRequest": {"Item": item}} for item in typed[start : start + _BATCH]]
        dynamodb.batch_write_item(RequestItems={name: puts})
