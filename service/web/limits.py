"""Refuses an oversized request before its body is read, or as soon as a streamed body passes the limit."""

from collections.abc import Mapping

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from corpus.document import MAX_CHARACTERS, MAX_FILE_BYTES, MEGABYTE
from corpus.reading.limits import grouped
from service.web.problems import problem

# An escaped character takes up to twelve bytes; the rest is room for the other fields.
MAX_TEXT_BODY_BYTES = 12 * MAX_CHARACTERS + MEGABYTE


class BodyLimit:
    """`uploads` gives the paths that may take more than one file's worth, with their own limit in bytes."""

    def __init__(self, app: ASGIApp, uploads: Mapping[str, int] | None = None) -> None:
        self._app = app
        self._uploads = uploads or {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        limit, refusal = self._limit(scope["path"], headers.get("content-type", ""))
        declared = headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            await problem(413, "document_too_large", refusal)(scope, receive, send)
            return
        seen = 0

        async def counted() -> Message:
            nonlocal seen
            message = await receive()
            seen += len(message.get("body", b""))
            if seen > limit:
                raise HTTPException(413, refusal)
            return message

        await self._app(scope, counted, send)

    def _limit(self, path: str, content_type: str) -> tuple[int, str]:
        if not content_type.lower().startswith("multipart/"):
            return MAX_TEXT_BODY_BYTES, f"İstek çok büyük: metin en çok {grouped(MAX_CHARACTERS)} karakter olabilir."
        limit = self._uploads.get(path, MAX_FILE_BYTES)
        return limit + MEGABYTE, f"Yükleme çok büyük: en çok {limit // MEGABYTE} MB olabilir."
