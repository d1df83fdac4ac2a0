"""The function that replays a game and ranks its score."""

from datetime import UTC, date, datetime, timedelta
from http import HTTPStatus
from typing import Final

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from coinche.bots import level_of
from coinche.replay import replay_to_end
from coinche.scoring import ranking_score

from . import calendar
from .backend import Backend
from .boards import daily_board, free_board, free_boards
from .bots import load_bot
from .errors import ApiError, unprocessable
from .http import Function, answer, documented
from .identity import player_of
from .models import Submission, Verdict
from .seed import DAILY_SEED_PREFIX
from .stores import Entry, Store

_EPOCH: Final = datetime.fromtimestamp(0, UTC)


def add_routes(app: APIGatewayHttpResolver, backend: Backend) -> None:
    @app.post(
        "/api/scores",
        operation_id="submitScore",
        summary="Replay a finished game and rank its score",
        responses=documented(
            Verdict,
            {
                200: "The player's stored game, or a free game that does not improve their best.",
                201: "The game is now the player's entry.",
                400: "The body is not JSON.",
                409: "The player has already sent another game for that day.",
                410: "The day is closed.",
                413: "The body is over 16 KB.",
                422: "A bad field, or a game that does not replay to its very end.",
            },
        ),
    )
    def post_score(submission: Submission) -> Response[Verdict]:
        verdict, is_new = submit(backend, submission)
        return answer(verdict, status=HTTPStatus.CREATED if is_new else HTTPStatus.OK)


def submit(backend: Backend, submission: Submission) -> tuple[Verdict, bool]:
    """The verdict, and whether the game was newly stored."""
    store, now = backend.store, backend.clock()
    if submission.date is None:
        sent, standing, is_new = _submit_free(store, submission, now)
    else:
        sent, is_new = _submit_daily(store, submission, submission.date, now)
        standing = sent
    place = store.standing(standing.board, standing.score)
    verdict = Verdict(
        score=sent.score,
        totals=list(sent.totals),
        best=standing.score,
        rank=place.rank,
        players=place.players,
    )
    return verdict, is_new


def _submit_daily(
    store: Store, submission: Submission, day: date, now: datetime
) -> tuple[Entry, bool]:
    """The first finished game stands."""
    board, record = daily_board(day), submission.game.to_record()
    held = store.entry(board, player_of(submission.player_key))
    if held is not None and held.record == record:
        return held, False
    if calendar.is_closed(day, now):
        raise ApiError(HTTPStatus.GONE, "day_closed", f"{day} no longer accepts scores")
    opened = store.day(day)
    if opened is None:
        raise unprocessable("wrong_day", f"{day} has no seed yet, so the game is not that day's")
    if (record.seed, record.bots) != (opened.seed, opened.bots):
        raise unprocessable("wrong_day", f"the game's seed or bots are not those of {day}")

    sent = _replayed(submission, board, now)
    if held is None:
        if store.put(sent, replacing=None):
            return sent, True
        held = store.entry(board, sent.player)
    if held is not None and held.record == record:
        return held, False
    message = f"this player has already sent another game for {day}"
    raise ApiError(HTTPStatus.CONFLICT, "already_played", message)


def _submit_free(store: Store, submission: Submission, now: datetime) -> tuple[Entry, Entry, bool]:
    """The month's best game stands. Returns the game sent, then the player's entry."""
    if submission.game.seed.startswith(DAILY_SEED_PREFIX):
        message = "a daily seed never ranks as a free game: send it with its date"
        raise unprocessable("daily_seed", message)
    level = level_of(submission.game.bots)
    sent = _replayed(submission, free_board(level, calendar.month_at(now)), now)
    # Goes round again only when another request from this player has just written.
    while True:
        entries = store.entries_of(sent.player, free_boards(level))
        for entry in entries:
            # Past months too: a game counts once, even if it is sent again after the month's end.
            if entry.record == sent.record:
                return sent, entry, False
        held = next((entry for entry in entries if entry.board == sent.board), None)
        if held is not None and held.score >= sent.score:
            return sent, held, False
        if store.put(sent, replacing=held):
            return sent, sent, True


def _replayed(submission: Submission, board: str, now: datetime) -> Entry:
    """The only place where a score is made."""
    record = submission.game.to_record()
    totals = replay_to_end(record, load_bot).totals
    return Entry(
        board=board,
        player=player_of(submission.player_key),
        pseudonym=submission.pseudonym,
        score=ranking_score(totals),
        totals=totals,
        sent_at=(now - _EPOCH) // timedelta(microseconds=1),
        record=record,
    )


handler = Function(add_routes)
