"""Serves the built site as the CDN does."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from coinche_api.web.contact import PRIVACY_PAGE, with_contact

from ..failure import CommandError

_PACKAGE: Final = Path(__file__).parents[1]
_IN_A_WHEEL: Final = _PACKAGE / "site"
_IN_A_CHECKOUT: Final = _PACKAGE.parents[1] / "frontend" / "dist"
_WORTH_KEEPING: Final = range(20_000, 2_000_000)

# Some systems' tables lack these, and a browser refuses them under another type.
mimetypes.add_type("application/manifest+json", ".webmanifest")
mimetypes.add_type("text/javascript", ".js")


class Site(StaticFiles):
    def __init__(self, folder: Path, contact: str | None = None) -> None:
        super().__init__(directory=folder, html=True)
        self._folder, self._contact = folder, contact

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if self._contact and path == PRIVACY_PAGE:
            page = (self._folder / path).read_text(encoding="utf-8")
            response = HTMLResponse(with_contact(page, self._contact))
        elif isinstance(response, FileResponse):
            response = _compressed_once(response, Headers(scope=scope))
        is_hashed = path.startswith("assets/") and response.status_code < 400
        cache = "public, max-age=31536000, immutable" if is_hashed else "no-cache"
        response.headers["Cache-Control"] = cache
        return response


def _compressed_once(file: FileResponse, asked: Headers) -> Response:
    """To compress for each reader of a crowd would take 250 KB apiece, and seconds in all."""
    stat = file.stat_result
    is_wanted = "gzip" in asked.get("Accept-Encoding", "") and "Range" not in asked
    if not is_wanted or stat is None or stat.st_size not in _WORTH_KEEPING:
        return file
    headers = {name: value for name, value in file.headers.items() if name != "content-length"}
    headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(_gzipped(Path(file.path), stat.st_mtime_ns), file.status_code, headers)


@lru_cache(maxsize=32)
def _gzipped(path: Path, version: int) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def site_folder() -> Path:
    for folder in (_IN_A_WHEEL, _IN_A_CHECKOUT):
        if (folder / "index.html").is_file():
            return folder
    raise CommandError("the site is not built: run `make setup` in the checkout")
