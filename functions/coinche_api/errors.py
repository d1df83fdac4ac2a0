"""The API's refusals."""

from http import HTTPStatus


class ApiError(Exception):
    """Becomes `{"error": {"code", "message"}}`. A code never changes its meaning."""

    def __init__(self, status: HTTPStatus, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message


def unprocessable(code: str, message: str) -> ApiError:
    return ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, code, message)
