"""The API's refusals."""

from http import HTTPStatus


class ApiError(Exception):
    """Becomes `{"error": {"code", "message"}}`. A code never changes its meaning."""

    def __init__(
        self, status: HTTPStatus, code: str, message: str, *, retry_after: int | None = None
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        self.retry_after = retry_after


def rate_limited(message: str, retry_after: int) -> ApiError:
    return ApiError(HTTPStatus.TOO_MANY_REQUESTS, "rate_limited", message, retry_after=retry_after)


def unprocessable(code: str, message: str) -> ApiError:
    return ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, code, message)
