"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from service.errors import EXPECTED_ERRORS, status_of
from service.validation import describe_faults

MEDIA_TYPE = "application/problem+json"

_DETAILS = {404: "Böyle bir adres yok.", 405: "Bu adres bu HTTP yöntemini kabul etmiyor."}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="The cause, in Turkish")


RESPONSES: dict[int | str, dict[str, Any]] = {
    kind: {"description": "A problem document", "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
    for kind in ("4XX", "5XX")
}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)
    return JSONResponse(body.model_dump(), status, headers, MEDIA_TYPE)


def _invalid(faults: Sequence[Mapping[str, Any]]) -> JSONResponse:
    too_long = any(fault["type"] == "string_too_long" and fault["loc"][-1] == "query" for fault in faults)
    return problem(413 if too_long else 422, describe_faults(faults))


async def _handle(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        return _invalid(error.errors())
    if isinstance(error, HTTPException):
        return problem(error.status_code, _DETAILS.get(error.status_code, error.detail), error.headers)
    return problem(status_of(error), str(error), getattr(error, "headers", None))


def answer_with_problems(app: FastAPI) -> None:
    for kind in (*EXPECTED_ERRORS, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _handle)
