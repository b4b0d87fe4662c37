"""The style sheets, scripts and fonts, all served by the app itself."""

import mimetypes
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from service.digests import digest

_FOLDER = Path(__file__).parent / "static"
_KEPT_FOR_SECONDS = 30 * 24 * 3600
_FONT_PACKAGES = ("fontpkg_inter", "fontpkg_frank_ruhl_libre")
# Windows takes these from its registry, where a script may be `text/plain`, which no browser would run.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
}


def serve(app: FastAPI) -> None:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static/fonts", _Kept(packages=[(package, "files") for package in _FONT_PACKAGES]))
    app.mount(_prefix(), _Kept(directory=_FOLDER))


def asset(name: str) -> str:
    return f"{_prefix()}/{name}"


@cache
def _prefix() -> str:
    """It changes with the files, so that a browser may keep them and still gets the new ones after an upgrade."""
    return f"/static/{digest(*(path.read_bytes() for path in sorted(_FOLDER.rglob('*.*'))))[:8]}"


class _Kept(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = f"max-age={_KEPT_FOR_SECONDS}"
        return response
