"""`coinche position`."""

import json
from typing import Annotated, Final

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from coinche.cards import DECK
from coinche.deal import Deal, make_move, new_deal, score_of, well_formed
from coinche.dealing import Hands
from coinche.errors import CoincheError, MoveError
from coinche.quoting import quoted
from coinche.view import view_of
from coinche_api.bots import load_bot
from coinche_api.web.json_text import parse_json

from .lines import read_lines, standard_input
from .notation import tidied

_LONGEST_LINE: Final = 64 * 1024

_Hand = Annotated[list[str], Field(min_length=8, max_length=8)]
_Total = Annotated[int, Field(ge=0, le=1_000_000)]


class _Position(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    hands: list[_Hand] = Field(min_length=4, max_length=4)
    dealer: int = Field(ge=0, le=3)
    moves: list[object]
    bot: str | None = None
    totals: list[_Total] = Field(default=[0, 0], min_length=2, max_length=2)


def position() -> None:
    """Answer positions, read as JSON Lines, with the turn, the legal moves and a bot's choice."""
    for line in read_lines(standard_input(), _LONGEST_LINE):
        if line.strip() or len(line) > _LONGEST_LINE:
            print(json.dumps(answer_line(line)), flush=True)


def answer_line(line: str) -> dict[str, object]:
    try:
        return _answer(_parse(line))
    except CoincheError as error:
        return {"error": {"code": error.code, "message": error.message}}


def _answer(asked: _Position) -> dict[str, object]:
    bot = None if asked.bot is None else load_bot(asked.bot)
    deal = _after_moves(new_deal(_whole_deck(asked.hands), asked.dealer), asked.moves)
    answer: dict[str, object] = {"turn": deal.turn, "legal": deal.legal, "score": score_of(deal)}
    if bot is not None:
        totals = (asked.totals[0], asked.totals[1])
        answer["choice"] = None if deal.turn is None else bot(view_of(deal, deal.turn, totals)).move
    return answer


def _parse(line: str) -> _Position:
    if len(line) > _LONGEST_LINE:
        raise _invalid(f"the line is longer than {_LONGEST_LINE} characters")
    if line.strip() in ("{", "["):
        raise _invalid("each position must be on one line (JSON Lines), as `jq -c` prints it")
    fields = tidied(parse_json(line))
    if not isinstance(fields, dict):
        raise _invalid(f"a position is a JSON object, not {quoted(fields)}")
    try:
        return _Position.model_validate(fields)
    except ValidationError as error:
        problem = error.errors()[0]
        field, *indices = problem["loc"] or ("position",)
        if problem["type"] == "extra_forbidden":
            raise _invalid(f"unknown field {quoted(field)}") from None
        place = "".join(f"[{index}]" for index in indices)
        raise _invalid(f"{field}{place}: {problem['msg']}") from None


def _whole_deck(hands: list[list[str]]) -> Hands:
    seen = set()
    for seat, hand in enumerate(hands):
        for card in hand:
            if card not in DECK:
                raise _invalid(f"hands[{seat}]: {quoted(card)} is not a card (JH, TS)")
            if card in seen:
                raise _invalid(f"hands[{seat}]: {card} is dealt twice")
            seen.add(card)
    return tuple(tuple(hand) for hand in hands)


def _after_moves(deal: Deal, moves: list[object]) -> Deal:
    for index, move in enumerate(moves):
        try:
            deal = make_move(deal, well_formed(move))
        except MoveError as error:
            error.locate("moves", index)
            raise
    return deal


def _invalid(message: str) -> CoincheError:
    return CoincheError("invalid_position", message)
