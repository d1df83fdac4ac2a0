"""The function that writes: it ranks a game, renames or erases a player's, or changes a club."""

from http import HTTPStatus

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from .addresses import allowance_of
from .backend import Backend
from .clubs import writing
from .http import Function, answer, documented
from .identity import player_of
from .models import Erasure, ErasureRequest, Renaming, RenamingRequest, Submission, Verdict
from .moderation import erase_player, pause_scores, rename_player

# Every name, imports included: released programs find them here.
from .ranking_policy import *  # noqa: F403
from .ranking_policy import submit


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
                409: "The player has already sent another game for that day, or erased one.",
                410: "The day is closed.",
                413: "The body is over 16 KB.",
                422: "A bad field, a banned game, or one that does not replay to its very end.",
                423: "An erasure has paused this player's scores for a few minutes.",
                429: "This address has stored too many scores this hour, or the API is too busy.",
            },
        ),
    )
    def post_score(submission: Submission) -> Response[Verdict]:
        now = backend.clock()
        allowance = allowance_of(backend, app.current_event.raw_event, now)
        verdict, is_new = submit(backend.store, submission, now, allowance, backend.rules())
        return answer(verdict, status=HTTPStatus.CREATED if is_new else HTTPStatus.OK)

    @app.post(
        "/api/erase",
        operation_id="eraseScores",
        summary="Erase all of a player's scores",
        responses=documented(
            Erasure,
            {
                200: "The player now has no score on any board, and no club.",
                400: "The body is not JSON.",
                413: "The body is over 16 KB.",
                422: "A bad key.",
            },
        ),
    )
    def post_erasure(request: ErasureRequest) -> Response[Erasure]:
        player, now = player_of(request.player_key), backend.clock()
        if request.pause_scores:
            pause_scores(backend.store, player, now)
        return answer(Erasure(erased=erase_player(backend.store, player, now)))

    @app.post(
        "/api/pseudonym",
        operation_id="changePseudonym",
        summary="Change a player's pseudonym on every board",
        responses=documented(
            Renaming,
            {
                200: "Each of the player's entries now has this pseudonym.",
                400: "The body is not JSON.",
                413: "The body is over 16 KB.",
                422: "A bad key or pseudonym.",
                429: "This address has changed too much this hour, or the API is too busy.",
            },
        ),
    )
    def post_pseudonym(request: RenamingRequest) -> Response[Renaming]:
        player, now = player_of(request.player_key), backend.clock()
        allowance = allowance_of(backend, app.current_event.raw_event, now)
        renamed = rename_player(backend.store, player, request.pseudonym, now, allowance)
        return answer(
            Renaming(
                renamed=renamed,
                hidden=backend.store.is_hidden(player) or backend.hides(request.pseudonym),
            )
        )

    writing.add_routes(app, backend)


handler = Function(add_routes)
