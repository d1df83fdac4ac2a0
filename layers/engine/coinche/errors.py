"""What the engine refuses, and why."""

from typing import Final, Literal, TypeAlias

from .quoting import quoted

Reason: TypeAlias = Literal[
    "game_over",
    "deal_over",
    "call_expected",
    "card_expected",
    "bid_too_low",
    "nothing_to_coinche",
    "own_side_bid",
    "not_coinched",
    "already_coinched",
    "not_in_hand",
    "must_follow",
    "must_trump",
    "must_overtrump",
    "must_undertrump",
]

_EXPLANATIONS: Final[dict[Reason, str]] = {
    "game_over": "the game is over",
    "deal_over": "the deal is over",
    "call_expected": "the auction is still open, so a call is expected",
    "card_expected": "the auction is over, so a card is expected",
    "bid_too_low": "a bid must be higher than the last one",
    "nothing_to_coinche": "there is no bid to coinche",
    "own_side_bid": "only an opponent of the bid may coinche it",
    "not_coinched": "only the author of a coinched bid may surcoinche",
    "already_coinched": "after a coinche the only answers are pass and surcoinche",
    "not_in_hand": "that card is not in the player's hand",
    "must_follow": "the player must follow suit",
    "must_trump": "the player must trump",
    "must_overtrump": "the player must over-trump",
    "must_undertrump": "the player must under-trump",
}


class CoincheError(Exception):
    """Input that the engine refuses. `code` is stable; `message` is for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class MoveError(CoincheError):
    """A refused move. `index` is its place in a list of moves, when it came from one."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.index: int | None = None

    def locate(self, list_name: str, index: int) -> None:
        self.index = index
        self.message = f"{list_name}[{index}]: {self.message}"


class MalformedMoveError(MoveError):
    """Neither a call nor a card."""

    def __init__(self, move: object) -> None:
        super().__init__(
            "malformed_move",
            f"{quoted(move)} is neither a call (pass, 80H, capotS, coinche) nor a card (JH, TS)",
        )


class IllegalMoveError(MoveError):
    """A real call or card that the rules forbid at this point."""

    def __init__(self, move: str, reason: Reason) -> None:
        super().__init__("illegal_move", f"{move} is illegal ({reason}): {_EXPLANATIONS[reason]}")
        self.reason = reason
