"""Cases: registering, listing, reviewing, downloading and erasing them."""

import re
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from corpus import clock
from service.cases.overview import MAX_DAYS, Overview
from service.cases.schemas import (
    MAX_PAGE,
    Action,
    Case,
    CaseFilter,
    CasePage,
    CaseQuery,
    Change,
    DraftEdit,
    HistoryPage,
    Note,
    Redraft,
    SimilarCase,
    Verdict,
)
from service.database.tables import MAX_ID
from service.errors import InvalidInput
from service.web.access import Admin, Clerk, TheServices
from service.web.dependencies import TheEngine, TheQueue
from service.web.intake import INTAKE_OPENAPI, TheIntake

router = APIRouter(prefix="/v1", tags=["cases"])

AnyChange = TypeVar("AnyChange", bound=Change)
IdempotencyKey = Annotated[str | None, Header(description="Makes a retry return what the first call stored")]
IfMatch = Annotated[str | None, Header(description="The case's ETag, in place of `version`")]
Id = Annotated[int | None, Query(ge=1, le=MAX_ID)]

_ETAG = re.compile(r'(?:W/)?"?(\d{1,9})"?')
_FILE: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {"application/octet-stream": {}}}}}


@router.post("/cases", status_code=201, openapi_extra=INTAKE_OPENAPI)
async def register_case(
    caller: Clerk,
    intake: TheIntake,
    services: TheServices,
    queue: TheQueue,
    request: Request,
    response: Response,
    idempotency_key: IdempotencyKey = None,
) -> Case:
    """Analyse a document and keep it as a case. A retry under the same key answers 200 with that case."""
    if intake.mode != "full":
        raise InvalidInput("Kayıt her zaman `full` kipinde çözümlenir; diğer kipler için /v1/analyze kullanın.")
    case, is_new = await queue.run(services.cases.register, caller, intake.submission, idempotency_key)
    if is_new and case.analysis:
        request.app.state.metrics.count(case.analysis)
    response.status_code = 201 if is_new else 200
    response.headers["Location"] = f"/v1/cases/{case.id}"
    return _tagged(case, response)


@router.get("/cases")
def list_cases(caller: Clerk, query: Annotated[CaseQuery, Query()], services: TheServices) -> CasePage:
    """The inbox, earliest due date first. `review=pending` is the review queue."""
    return services.cases.page(caller, query)


@router.get("/cases.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}})
def export_cases(caller: Clerk, wanted: Annotated[CaseFilter, Query()], services: TheServices) -> StreamingResponse:
    """Every matching case, for a spreadsheet."""
    headers = _attachment(f"evrak-{clock.today()}.csv")
    return StreamingResponse(services.cases.export(caller, wanted), media_type="text/csv", headers=headers)


@router.get("/overview")
def overview(
    caller: Clerk, services: TheServices, days: Annotated[int, Query(ge=1, le=MAX_DAYS)] = 30, unit: str | None = None
) -> Overview:
    """Volume by type, unit and day, overdue cases, and the review and correction rates."""
    return services.cases.overview(caller, days, unit)


@router.get("/history")
def history(
    caller: Admin,
    services: TheServices,
    case_id: Id = None,
    actor: str | None = None,
    action: Action | None = None,
    before: Id = None,
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE)] = 50,
) -> HistoryPage:
    """Who did what in the whole office, newest first."""
    return services.cases.audit(caller, limit, before, case_id=case_id, actor=actor, action=action)


@router.get("/cases/{case_id}")
def read_case(case_id: int, caller: Clerk, services: TheServices, response: Response) -> Case:
    """A case with its analysis, articles and history. Reading it unmasked is recorded."""
    return _tagged(services.cases.get(caller, case_id), response)


@router.get("/cases/{case_id}/similar")
def similar_cases(
    case_id: int, caller: Clerk, services: TheServices, top: Annotated[int, Query(ge=1, le=20)] = 5
) -> list[SimilarCase]:
    """Earlier cases that read like this one."""
    return services.cases.similar(caller, case_id, top)


@router.get("/cases/{case_id}/original", **_FILE)
def download_original(case_id: int, caller: Clerk, services: TheServices) -> Response:
    """The bytes that were handed in. They are always a download, since an HTML original must not run as our page."""
    original = services.cases.original(caller, case_id)
    headers = _attachment(f"{original.name}.txt" if original.typed else original.name)
    return Response(original.content, media_type="application/octet-stream", headers=headers)


@router.get("/cases/{case_id}/draft", **_FILE)
async def download_draft(
    case_id: int,
    caller: Clerk,
    services: TheServices,
    engine: TheEngine,
    queue: TheQueue,
    format: Literal["docx", "pdf", "udf", "xml"] = "docx",
) -> Response:
    """The current draft as a file."""

    def render() -> Response:
        from service.export import export_letter

        named = services.cases.draft(caller, case_id)
        file = export_letter(named.draft.text, format, institution=engine.institution)
        return Response(file.data, media_type=file.media_type, headers=_attachment(named.name + file.suffix))

    return await queue.run(render)


@router.put("/cases/{case_id}/draft")
def edit_draft(
    case_id: int, edit: DraftEdit, caller: Clerk, services: TheServices, response: Response, if_match: IfMatch = None
) -> Case:
    """Replace the draft's text and check it again."""
    return _tagged(services.editor.edit_draft(caller, case_id, _versioned(edit, if_match)), response)


@router.post("/cases/{case_id}/redraft")
async def redraft(
    case_id: int,
    instruction: Redraft,
    caller: Clerk,
    services: TheServices,
    queue: TheQueue,
    response: Response,
    if_match: IfMatch = None,
) -> Case:
    """Draft again from an official's instruction."""
    return _tagged(
        await queue.run(services.editor.redraft, caller, case_id, _versioned(instruction, if_match)), response
    )


@router.post("/cases/{case_id}/review")
async def review_case(
    case_id: int,
    caller: Clerk,
    services: TheServices,
    queue: TheQueue,
    response: Response,
    verdict: Verdict | None = None,
    if_match: IfMatch = None,
) -> Case:
    """Approve the case as it stands, or correct its type, unit or dates."""
    verdict = _versioned(verdict or Verdict(), if_match)
    return _tagged(await queue.run(services.editor.review, caller, case_id, verdict), response)


@router.post("/cases/{case_id}/close")
def close_case(
    case_id: int,
    caller: Clerk,
    services: TheServices,
    response: Response,
    change: Change | None = None,
    if_match: IfMatch = None,
) -> Case:
    """Take the case out of the inbox. Its retention period starts now."""
    return _tagged(services.editor.close(caller, case_id, _versioned(change or Change(), if_match)), response)


@router.post("/cases/{case_id}/reopen")
def reopen_case(
    case_id: int,
    caller: Clerk,
    services: TheServices,
    response: Response,
    change: Change | None = None,
    if_match: IfMatch = None,
) -> Case:
    """Put a closed case back in the inbox."""
    return _tagged(services.editor.reopen(caller, case_id, _versioned(change or Change(), if_match)), response)


@router.post("/cases/{case_id}/notes")
def add_note(case_id: int, note: Note, caller: Clerk, services: TheServices, response: Response) -> Case:
    """Add a note to the case's history."""
    return _tagged(services.editor.add_note(caller, case_id, note.note), response)


@router.post("/cases/{case_id}/erase")
def erase_case(case_id: int, caller: Admin, services: TheServices, response: Response) -> Case:
    """Remove the case's personal data for good. Its number, type, unit, dates and history stay."""
    return _tagged(services.cases.erase(caller, case_id), response)


def _versioned(change: AnyChange, if_match: str | None) -> AnyChange:
    if if_match is None:
        return change
    tag = _ETAG.fullmatch(if_match)
    if tag is None or change.version not in (None, int(tag[1])):
        raise InvalidInput('If-Match, kaydın ETag değeri (örneğin "3") olmalı ve `version` ile çelişmemelidir.')
    return change.model_copy(update={"version": int(tag[1])})


def _tagged(case: Case, response: Response) -> Case:
    response.headers["ETag"] = f'"{case.version}"'
    return case


def _attachment(name: str) -> dict[str, str]:
    from service.export import content_disposition

    return {"Content-Disposition": content_disposition(name)}
