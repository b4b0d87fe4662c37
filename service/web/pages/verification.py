"""The page that checks a text's citations. It stores nothing."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import FormData

from agents.state import Submission
from agents.verification.report import STATUS_NAMES
from service.engine import Engine
from service.errors import EXPECTED_ERRORS, InvalidInput, status_of
from service.web.dependencies import TheEngine, TheSlowQueue
from service.web.intake import files_of
from service.web.limits import MAX_TEXT_BODY_BYTES
from service.web.pages import marks
from service.web.pages.forms import filled
from service.web.pages.rendering import page

router = APIRouter(prefix="/atif")


@router.get("")
def verification(request: Request) -> Response:
    return page(request, "verification.html", text="", result=None, error=None)


@router.post("")
async def verify(request: Request, engine: TheEngine, queue: TheSlowQueue) -> Response:
    async with request.form(max_files=1, max_fields=5, max_part_size=MAX_TEXT_BODY_BYTES) as form:
        status, values = 200, {"text": filled(form).get("text", ""), "result": None, "error": None}
        try:
            values |= await queue.run(_verified, engine, form)
        except EXPECTED_ERRORS as error:
            status, values["error"] = status_of(error), str(error)
    return await run_in_threadpool(page, request, "verification.html", status, None, **values)


def _verified(engine: Engine, form: FormData) -> dict[str, Any]:
    """A chosen file goes before the text, which may be left from the last check."""
    files, text = files_of(form, "file"), filled(form).get("text", "")
    if not (files or text.strip()):
        raise InvalidInput("Metni yapıştırın ya da bir dosya seçin.")
    result = engine.verify(
        Submission(files[0].file.read(), files[0].filename or "dosya") if files else Submission(text)
    )
    spans = [marks.Marking(one.start, one.end, (number, one)) for number, one in enumerate(result.citations, 1)]
    return {
        "result": result,
        "text": result.text,
        "pieces": marks.pieces(result.text, spans),
        "statuses": STATUS_NAMES,
        "laws": engine.store.directory.laws,
    }
