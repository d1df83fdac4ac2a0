"""What `coinche serve` puts up with. Apart from the server, which is slow to import."""

from typing import Final

DEFAULT_REQUESTS_PER_SECOND: Final = 500

MAX_HEAD_BYTES: Final = 16 * 1024
"""The request line and the headers together."""
MAX_CONNECTIONS: Final = 2048
"""A browser opens six."""
MAX_QUEUED_REQUESTS: Final = 48
"""On each API route, so that a flood on one leaves room for the others."""

REQUEST_SECONDS: Final = 10
"""To send a whole request, from the connection or from the previous answer."""
EXCHANGE_SECONDS: Final = 120
"""To send a request and read its answer."""
