"""The function that writes: it ranks a game, or changes a player or a club."""

from http import HTTPStatus

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response

from ..clubs import table, writing
from ..players import writing as players
from ..scores.ranking import submit
from ..web import cookies
from ..web.addresses import allowance_of
from ..web.backend import Backend
from ..web.http import Function, answer, documented
from ..web.models import Submission, Verdict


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
        event, now = app.current_event.raw_event, backend.clock()
        allowance = allowance_of(backend, event, now)
        verdict, is_new = submit(backend.store, submission, now, allowance, backend.rules())
        status = HTTPStatus.CREATED if is_new else HTTPStatus.OK
        cookie = cookies.keeping(backend, event, submission.player_key, now)
        return answer(verdict, status=status, cookies=[cookie])

    players.add_routes(app, backend)
    writing.add_routes(app, backend)
    table.add_routes(app, backend)


handler = Function(add_routes)
