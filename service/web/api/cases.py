"""Cases: registering, listing, reading and downloading them, and the feed of what happens to them."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from corpus import clock
from service.cases.overview import MAX_DAYS, Overview
from service.cases.schemas import (
    Case,
    CaseFilter,
    CaseHistoryQuery,
    CasePage,
    CaseQuery,
    EventPage,
    HistoryPage,
    HistoryQuery,
    SimilarCase,
)
from service.errors import InvalidInput
from service.export import ExportFormat, export_letter
from service.web.access import Admin, Clerk, TheServices
from service.web.api.common import FILE_RESPONSE, IdempotencyKey, as_attachment, download, download_export, tagged
from service.web.dependencies import TheDeskQueue, TheEngine, TheSlowQueue
from service.web.intake import INTAKE_OPENAPI, TheIntake

router = APIRouter(prefix="/v1", tags=["cases"])

MAX_EVENTS = 1000
_REPEATED = {"model": Case, "description": "The case that this `Idempotency-Key` has already made"}
_CSV = {"content": {"text/csv": {"schema": {"type": "string"}}}}


@router.post("/cases", status_code=201, openapi_extra=INTAKE_OPENAPI, responses={200: _REPEATED})
async def register_case(
    caller: Clerk,
    intake: TheIntake,
    services: TheServices,
    queue: TheSlowQueue,
    response: Response,
    idempotency_key: IdempotencyKey = None,
) -> Case:
    """Analyse a document and keep it as a case. One that cannot be read gets a cautious deadline and review."""
    if intake.options.mode != "full":
        raise InvalidInput("Kayıt her zaman `full` kipinde çözümlenir; diğer kipler için /v1/analyze kullanın.")
    case, is_new = await queue.run(
        lambda: services.cases.register(caller, intake.submission, idempotency_key, intake.options.external_id)
    )
    response.status_code = 201 if is_new else 200
    response.headers["Location"] = f"/v1/cases/{case.id}"
    return tagged(case, response)


@router.get("/cases")
def list_cases(caller: Clerk, query: Annotated[CaseQuery, Query()], services: TheServices) -> CasePage:
    """The inbox, earliest due date first. `review=pending` is the review queue, and `q` searches the text."""
    return services.cases.page(caller, query)


@router.get("/cases.csv", response_class=StreamingResponse, responses={200: _CSV})
def export_cases(caller: Clerk, wanted: Annotated[CaseFilter, Query()], services: TheServices) -> StreamingResponse:
    """Every matching case, for a spreadsheet."""
    headers = as_attachment(f"evrak-{clock.today()}.csv")
    return StreamingResponse(services.cases.export(caller, wanted), media_type="text/csv", headers=headers)


@router.get("/events")
def events(
    caller: Clerk,
    services: TheServices,
    after: Annotated[str | None, Query(max_length=20, description="A `next_cursor`; from the start without")] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_EVENTS)] = 100,
) -> EventPage:
    """Every change to a case, in order. Following `next_cursor` skips and repeats none."""
    return services.cases.events(caller, after, limit)


@router.get("/overview")
def overview(
    caller: Clerk, services: TheServices, days: Annotated[int, Query(ge=1, le=MAX_DAYS)] = 30, unit: str | None = None
) -> Overview:
    """Volume by type, unit and day, overdue cases, and the review and correction rates."""
    return services.cases.overview(caller, days, unit)


@router.get("/history")
def history(caller: Admin, wanted: Annotated[HistoryQuery, Query()], services: TheServices) -> HistoryPage:
    """Who did what in the whole office, newest first."""
    return services.cases.audit(caller, wanted)


@router.get("/cases/{case_id}")
def read_case(case_id: int, caller: Clerk, services: TheServices, response: Response) -> Case:
    """A case with its analysis, articles and history. Reading it is recorded."""
    return tagged(services.cases.get(caller, case_id), response)


@router.get("/cases/{case_id}/history")
def case_history(
    case_id: int, caller: Clerk, wanted: Annotated[CaseHistoryQuery, Query()], services: TheServices
) -> HistoryPage:
    """All that was done to one case, readings included, newest first."""
    return services.cases.history_of(caller, case_id, wanted)


@router.get("/cases/{case_id}/similar")
def similar_cases(
    case_id: int, caller: Clerk, services: TheServices, top: Annotated[int, Query(ge=1, le=20)] = 5
) -> list[SimilarCase]:
    """Earlier cases that read like this one, among those that the caller may read."""
    return services.cases.similar(caller, case_id, top)


@router.get("/cases/{case_id}/original", **FILE_RESPONSE)
def download_original(case_id: int, caller: Clerk, services: TheServices) -> Response:
    """The bytes that were handed in as the paper."""
    return download(services.cases.file(caller, case_id))


@router.get("/cases/{case_id}/attachments/{position}", **FILE_RESPONSE)
def download_attachment(case_id: int, position: int, caller: Clerk, services: TheServices) -> Response:
    """The bytes of one of the case's `attachments`."""
    return download(services.cases.file(caller, case_id, position))


@router.get("/cases/{case_id}/draft", **FILE_RESPONSE)
async def download_draft(
    case_id: int,
    caller: Clerk,
    services: TheServices,
    engine: TheEngine,
    queue: TheDeskQueue,
    format: ExportFormat = "docx",
) -> Response:
    """The current draft as a file."""
    named = await queue.run(services.cases.draft, caller, case_id)
    file = await queue.run(export_letter, named.draft.text, format, institution=engine.institution)
    return download_export(file, named.name)
