"""The tournament's requests and answers."""

import datetime as dt
from typing import Annotated

from pydantic import BaseModel, Field

from ..stores import TOP_SCORE
from ..web.models import Contract, GameRecord, IsoDate, Margin, PlayerKey, Request, Row


class ClosedDayQuery(BaseModel):
    date: IsoDate = Field(description="A day that has closed.")


class ComparisonRequest(Request):
    player_key: PlayerKey
    date: IsoDate | None = Field(default=None, description="Today in Paris by default.")


class EntryQuery(BaseModel):
    id: str = Field(description="The `id` of a row of a daily board.")


class RankQuery(BaseModel):
    date: IsoDate = Field(description="A day that has begun.")
    score: int = Field(ge=0, le=TOP_SCORE)


class Band(BaseModel):
    lowest: int
    highest: int
    players: int


class ContractCount(Contract):
    players: int
    made: int = Field(description="In how many of those games the takers made it.")


class OwnDeal(BaseModel):
    margin: Margin
    contract: Contract | None = Field(description="Null for a passed-out deal.")
    made: bool | None
    better: int = Field(description="How many other players had a higher margin.")
    equal: int
    worse: int
    percentile: int | None = Field(
        description="100 * (worse + equal / 2) / (better + equal + worse), rounded half up."
        " Null if nobody else reached the deal."
    )


class DealFigures(BaseModel):
    number: int = Field(description="From 0, passed-out deals included.")
    players: int = Field(description="How many games reached this deal.")
    passed_out: int
    margins: list[Annotated[list[int], Field(min_length=2, max_length=2)]] = Field(
        description="Pairs of a margin and its number of players, rising."
    )
    contracts: list[ContractCount] = Field(description="The most played, and the player's own.")
    other_contracts: int = Field(description="How many games had a contract that is not listed.")
    you: OwnDeal | None = Field(description="Null without an entry, or once its game had ended.")


class Comparison(BaseModel):
    """A day's field. Its counts include the player who asks."""

    date: dt.date
    closed: bool
    players: int
    you: Row | None
    spread: list[Band] = Field(description="The scores in bands, from the lowest to the highest.")
    deals: list[DealFigures]


class RankedGame(BaseModel):
    date: dt.date
    players: int
    entry: Row
    game: GameRecord


class ScoreRank(BaseModel):
    date: dt.date
    score: int
    rank: int = Field(description="One more than the number of better entries.")
    players: int
