"""Errors as RFC 9457 problem documents."""

import errno
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from corpus.errors import ReadingUnavailable
from service.errors import EXPECTED_ERRORS, code_of, status_of
from service.validation import describe_faults

MEDIA_TYPE = "application/problem+json"

# What the framework refuses by itself, in English and with no code.
_FRAMEWORK = {
    400: ("malformed_request", "İstek gövdesi okunamadı: biçimi bozuk, ya da çok fazla alan veya dosya içeriyor."),
    404: ("unknown_route", "Böyle bir adres yok."),
    405: ("method_not_allowed", "Bu adres bu HTTP yöntemini kabul etmiyor."),
}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Problem(BaseModel):
    type: str = Field(description="`urn:evrak:problem:` and the code")
    title: str
    status: int
    code: str = Field(description="Stable, for programs")
    detail: str = Field(description="The cause, in Turkish")


_DOCUMENTED = {"content": {MEDIA_TYPE: {"schema": {"$ref": f"#/components/schemas/{Problem.__name__}"}}}}
RESPONSES: dict[int | str, dict[str, Any]] = {
    kind: {"description": "A problem document", **_DOCUMENTED} for kind in ("4XX", "5XX")
}


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    # A field's name may be anything that the caller sent, also what no UTF-8 can hold.
    detail = detail.encode(errors="replace").decode()
    title = HTTPStatus(status).phrase
    body = Problem(type=f"urn:evrak:problem:{code}", title=title, status=status, code=code, detail=detail)
    return JSONResponse(body.model_dump(), status, headers, MEDIA_TYPE)


def unexpected(error: BaseException) -> JSONResponse:
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        return problem(503, "disk_full", "Sunucunun diskinde yer kalmadı; istek alınmadı.", {"Retry-After": "30"})
    return problem(500, "internal_error", "Sunucuda beklenmeyen bir hata oluştu.")


def _invalid(faults: Sequence[Mapping[str, Any]]) -> JSONResponse:
    too_long = any(fault["type"] == "string_too_long" and fault["loc"][-1] == "query" for fault in faults)
    status, code = (413, "document_too_large") if too_long else (422, "invalid_input")
    return problem(status, code, describe_faults(faults))


async def _handle(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        return _invalid(error.errors())
    if isinstance(error, ClientDisconnect):
        return problem(400, *_FRAMEWORK[400])
    if isinstance(error, HTTPException):
        fallback = ("document_too_large" if error.status_code == 413 else "refused", error.detail)
        return problem(error.status_code, *_FRAMEWORK.get(error.status_code, fallback), error.headers)
    headers = getattr(error, "headers", None)
    if isinstance(error, ReadingUnavailable):
        headers = {"Retry-After": "30"}
    return problem(status_of(error), code_of(error), str(error), headers)


def answer_with_problems(app: FastAPI) -> None:
    for kind in (*EXPECTED_ERRORS, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _handle)
